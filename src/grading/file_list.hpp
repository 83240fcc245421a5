#pragma once

#include "base/sentence.hpp"

namespace kit2048 {

// "a.c, b.c and c.c", or the first few "and 7 others".
inline Sentence file_list(const std::vector<std::string>& paths) {
    constexpr int most_named = 8;
    std::vector<Sentence> names(paths.begin(), paths.end());
    if (names.size() > most_named) {
        names.resize(most_named);
        names.back() =
            say_counted(std::ssize(paths) - most_named + 1, "{count} other", "{count} others");
    }
    return listed(names);
}

}  // namespace kit2048
