#include "runtime/cpp/watcher/request.hpp"

#include <sstream>

namespace kit2048::watcher {
namespace {

Slot read_slot(std::istream& words) {
    Slot slot;
    std::string kind;
    words >> kind >> slot.scope >> slot.name >> slot.argument >> slot.layer;
    slot.is_list = kind == "list";
    return slot;
}

Correction read_correction(std::istream& words) {
    Correction correction;
    std::string key;
    words >> correction.function >> correction.caller >> key >> correction.remedy;
    std::istringstream facts(key == "-" ? "" : key);
    for (std::string fact; std::getline(facts, fact, '&');) {
        correction.facts.push_back(fact);
    }
    correction.source = read_slot(words);
    correction.target = read_slot(words);
    for (std::size_t from = 0, to = 0; words >> from >> to;) {
        correction.from.push_back(from);
        correction.to.push_back(to);
    }
    return correction;
}

}  // namespace

Request read_request(const std::string& settings) {
    Request request;
    std::istringstream parts(settings);
    std::string part;
    for (int number = 0; std::getline(parts, part, '\t'); ++number) {
        std::istringstream words(part);
        if (number == 0) {
            words >> request.board_size >> request.margin >> request.most_looks >>
                request.is_detailed >> request.rock;
        } else if (number == 1) {
            for (std::int64_t first = 0, second = 0; words >> first >> second;) {
                words >> request.merges[{first, second}];
            }
        } else {
            request.corrections.push_back(read_correction(words));
        }
    }
    return request;
}

}  // namespace kit2048::watcher
