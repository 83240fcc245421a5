// Correct programs in many styles, and what the watcher finds when a fault is put into one.
#pragma once

#include "support/grading.hpp"

namespace kit2048 {

inline Source style(const std::string& name) {
    return sample("tests/programs/styles/" + name);
}

// Each fault as "cause function:line,line proof", with - for what it lacks, and ; between them.
inline std::string faults_in(const Result& result) {
    constexpr std::array proofs{"repair", "replay", "seen"};
    std::string text;
    for (const Fault& fault : result.faults) {
        text += (text.empty() ? "" : "; ") + (fault.cause ? name_of(*fault.cause) : "-");
        for (const Location& location : fault.locations) {
            text += &location == fault.locations.data() ? " " + location.function + ":" : ",";
            text += std::to_string(location.line);
        }
        if (!fault.locations.empty()) {
            text += std::string(" ") +
                    proofs.at(static_cast<int>(fault.locations.front().proof.value()));
        }
    }
    return text;
}

// "cause function proof" of the first fault.
inline std::string first_fault_in(const Result& result) {
    const std::string all = faults_in(result);
    const std::string first = all.substr(0, all.find(';'));
    return first.substr(0, first.find(':')) +
           first.substr(std::min(first.rfind(' '), first.size()));
}

inline Result style_with(const std::string& name, std::string_view from, std::string_view to,
                         const std::string& problem = "boj12100") {
    return graded(edited(style(name), from, to), problem);
}

}  // namespace kit2048
