#include "classroom/results/copies.hpp"

#include <algorithm>
#include <set>

#include <fmt/ranges.h>

#include "base/text.hpp"
#include "classroom/results/skeleton.hpp"
#include "grading/starters.hpp"
#include "system/paths.hpp"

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

// A kit's solution, as a student may hand it in.
struct Model {
    Source source;
    Code code;
};

// Those of whole programs, whatever their problem: one may solve several.
const std::vector<Model>& model_programs() {
    static const std::vector<Model> models = [] {
        std::vector<Model> all;
        for (const Track* track : tracks()) {
            for (const fs::path& path :
                 entries_of(data_folder() / "reference/solutions" / track->folder / "programs")) {
                const Source source = read_source(path);
                all.push_back({source, code_of({source})});
            }
        }
        return all;
    }();
    return models;
}

// `exercise` is null for a whole program.
std::size_t given_tokens(const Exercise* exercise, const Source& source) {
    return exercise != nullptr ? code_of({stub_of(*exercise, track_of(source.name))}).tokens : 0;
}

// Code that is short enough to be written alike by chance must have the kit's comments too.
bool is_kits_solution(const Source& source, const Exercise* exercise) {
    const Code code = code_of({source});
    const bool is_long = code.tokens >= given_tokens(exercise, source) + fewest_own_tokens;
    const auto is_copied = [&](const Model& model) {
        return is_untouched(source, model.source) ||
               (is_long && code.fingerprint == model.code.fingerprint);
    };
    if (exercise == nullptr) {
        return std::ranges::any_of(model_programs(), is_copied);
    }
    const Source solution = solution_in(track_of(source.name), exercise->name);
    return is_copied({solution, code_of({solution})});
}

}  // namespace

std::vector<std::size_t> Twins::strangers_to(std::size_t row) const {
    std::vector<std::size_t> strangers = rows;
    std::erase_if(strangers, [&](std::size_t other) {
        return other == row ||
               (teams.contains(row) && teams.contains(other) && teams.at(row) == teams.at(other));
    });
    return strangers;
}

void note_code(Copies& copies, std::size_t row, const Work& work, const Assignment& assignment) {
    for (std::size_t part = 0; part < work.parts.size(); ++part) {
        const Result& result = work.parts[part].result;
        const std::vector<Source> sources = sources_for(result, work, assignment);
        if (result.verdict == Verdict::missing || sources.empty()) {
            continue;
        }
        const Exercise* const exercise =
            assignment.problem == nullptr ? assignment.exercises.at(part).exercise : nullptr;
        const bool is_kits = std::ranges::any_of(
            sources, [&](const Source& source) { return is_kits_solution(source, exercise); });
        const Code code = code_of(sources);
        if (!is_kits && code.tokens < given_tokens(exercise, sources.front()) + fewest_own_tokens) {
            continue;
        }
        const std::string name = exercise != nullptr ? exercise->name : "";
        Twins& twins =
            copies.try_emplace(name + (is_kits ? "" : code.fingerprint), Twins{name, is_kits})
                .first->second;
        twins.rows.push_back(row);
        if (!work.student.team.empty()) {
            twins.teams[row] = work.student.team;
        }
    }
}

}  // namespace kit2048
