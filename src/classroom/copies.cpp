#include "classroom/copies.hpp"

#include <set>

#include <fmt/ranges.h>

#include "classroom/skeleton.hpp"
#include "diagnose/starters.hpp"

namespace kit2048 {
namespace {

// Two people may well write a shorter piece alike. A starter's tokens don't count.
constexpr std::size_t fewest_own_tokens = 100;

struct Code {
    std::string fingerprint;
    std::size_t tokens = 0;
};

// Neither the names nor the order of the files matter.
Code code_of(const std::vector<Source>& sources) {
    std::set<std::string> files;
    std::size_t tokens = 0;
    for (const Source& source : sources) {
        const std::vector<std::string> skeleton = skeleton_of(source);
        if (files.insert(fingerprint(fmt::format("{}", fmt::join(skeleton, " ")))).second) {
            tokens += skeleton.size();
        }
    }
    return {fmt::format("{}", fmt::join(files, "")), tokens};
}

}  // namespace

void note_code(Copies& copies, std::size_t row, const Work& work, const Assignment& assignment) {
    for (std::size_t part = 0; part < work.parts.size(); ++part) {
        const Result& result = work.parts[part].result;
        if (result.verdict == Verdict::missing) {
            continue;
        }
        const std::vector<Source> sources = sources_for(result, work, assignment);
        const Code code = code_of(sources);
        Twins twins;
        std::size_t given = 0;
        if (assignment.problem == nullptr && !sources.empty()) {
            const Track& track = track_of(sources.front().name);
            const Exercise& exercise = *assignment.exercises.at(part).exercise;
            twins = {exercise.name,
                     code.fingerprint == code_of({solution_in(track, exercise.name)}).fingerprint};
            given = code_of({stub_of(exercise, track)}).tokens;
        }
        if (code.tokens >= given + fewest_own_tokens) {
            copies.try_emplace(twins.exercise + code.fingerprint, twins)
                .first->second.rows.push_back(row);
        }
    }
}

}  // namespace kit2048
