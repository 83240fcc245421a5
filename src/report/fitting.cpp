#include "report/fitting.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "system/style.hpp"

namespace kit2048 {
namespace {

std::string cut_short(const std::string& text, int rows) {
    std::string start;
    for (const std::string_view line : lines_of(text)) {
        const std::string longer = start + std::string(line) + '\n';
        if (rows_of(longer) >= rows) {
            break;
        }
        start = longer;
    }
    return start.empty() ? "" : start + "    …\n";
}

}  // namespace

std::string one_after_another(const std::vector<Passage>& passages) {
    std::string text;
    for (const Passage& passage : passages) {
        text += passage.text.empty() ? "" : '\n' + passage.text;
    }
    return text;
}

std::vector<Passage> fitted(std::vector<Passage> passages, int rows) {
    std::vector<Passage*> by_need(passages.size());
    std::ranges::transform(passages, by_need.begin(), [](Passage& each) { return &each; });
    std::ranges::stable_sort(by_need, {}, &Passage::need);
    for (Passage* passage : by_need) {
        auto& [text, need] = *passage;
        const int room = rows - 1;  // A blank line comes first.
        if (rows_of(text) > room) {
            text = need == Need::failing_case || need == Need::remark ? cut_short(text, room) : "";
        }
        rows = text.empty() ? rows : room - rows_of(text);
    }
    return passages;
}

}  // namespace kit2048
