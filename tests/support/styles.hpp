// Correct programs in many styles, and what the watcher finds when a fault is put into one.
#pragma once

#include "support/grading.hpp"

namespace kit2048 {

inline Source style(const std::string& name) {
    return sample("tests/programs/styles/" + name);
}

// "cause function", and if asked for the located line too.
inline std::string lead_in(const Result& result, bool with_code = false) {
    if (result.locations.empty()) {
        return report_of(result);
    }
    const Location& first = result.locations.front();
    return name_of(result.cause.value()) + " " + first.function +
           (with_code ? ": " + first.code : "");
}

inline Result style_with(const std::string& name, std::string_view from, std::string_view to,
                         const std::string& problem = "boj12100") {
    return graded(edited(style(name), from, to), problem);
}

}  // namespace kit2048
