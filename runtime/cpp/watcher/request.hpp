// What the kit asks of one run: see docs/watcher.md.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace kit2048::watcher {

// A grid or a list, by its name in the trace.
struct Slot {
    bool is_list = false;
    std::string scope;
    std::string name;
    std::string argument;  // Its value is added to the layer. "-" for none.
    int layer = 0;
};

struct Correction {
    std::string function;
    std::string caller;  // "-" for a correction at the function's return.
    std::vector<std::string> facts;
    std::string remedy;
    Slot source;
    Slot target;
    std::vector<std::size_t> from;  // Cells, a lane after a lane.
    std::vector<std::size_t> to;
};

struct Request {
    std::size_t board_size = 4;
    std::size_t margin = 0;
    long most_looks = 0;  // 0 for no trace.
    bool is_detailed = false;
    std::int64_t rock = 0;  // 0 for none.
    std::map<std::pair<std::int64_t, std::int64_t>, std::int64_t> merges;
    std::vector<Correction> corrections;
};

Request read_request(const std::string& settings);

}  // namespace kit2048::watcher
