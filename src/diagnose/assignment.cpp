#include "diagnose/assignment.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "diagnose/file_list.hpp"
#include "diagnose/grading.hpp"
#include "languages/project.hpp"

namespace kit2048 {
namespace {

using Sources = std::vector<Source>;

void drop_copies(Sources& sources) {
    std::set<std::string> seen;
    std::erase_if(sources, [&](const Source& source) { return !seen.insert(source.text).second; });
}

// A workspace holds the exercises at its top, so a copy in a folder below is not the one meant.
Sources files_for(const Exercise& exercise, Sources sources) {
    std::erase_if(sources, [&](const Source& source) {
        const std::string name = lower_case(fs::path(source.name).filename().string());
        return name != exercise.file_name() && name != exercise.file_name() + ".txt";
    });
    const Sources all = sources;
    std::erase_if(sources, [&](const Source& source) {
        return std::ranges::any_of(all, [&](const Source& other) {
            const std::string folder = other.name.substr(0, other.name.rfind('/') + 1);
            return source.name.starts_with(folder) &&
                   source.name.find('/', folder.size()) != std::string::npos;
        });
    });
    return sources;
}

Diagnosis why_missing(const Sources& candidates) {
    if (candidates.empty()) {
        return {say("no usable file was handed in")};
    }
    std::vector<std::string> names(candidates.size());
    std::ranges::transform(candidates, names.begin(), &Source::name);
    return {.headline = say("cannot tell which file is meant"),
            .findings = {say("It could be {files}.", {{"files", file_list(names)}})}};
}

Result grade_the_one(const std::string& name, Sources candidates, Seed seed,
                     const std::function<Result(const Source&)>& grade) {
    drop_copies(candidates);
    return candidates.size() == 1 ? grade(candidates.front())
                                  : Result{{Verdict::missing}, why_missing(candidates), name, seed};
}

}  // namespace

std::vector<Marked> grade_submission(const Submission& submission, const Assignment& assignment,
                                     const GradeOptions& options) {
    std::vector<Marked> parts;
    if (const Problem* const problem = assignment.problem) {
        const auto grade = [&](const Source& start) {
            Sources sources = submission.sources;
            std::ranges::stable_partition(sources, [&](const Source& source) {
                return source.name == start.name && source.text == start.text;
            });
            return grade_project(sources, *problem, options);
        };
        parts.push_back(
            {grade_the_one(problem->id, entry_points(submission.sources), options.seed, grade)});
    }
    for (const SetExercise& set : assignment.exercises) {
        const auto grade = [&](const Source& source) {
            return grade_exercise(source, *set.exercise, options);
        };
        parts.push_back(
            {grade_the_one(set.exercise->name, files_for(*set.exercise, submission.sources),
                           options.seed, grade),
             set.points});
    }
    std::ranges::copy(submission.refusals, std::back_inserter(parts.at(0).result.warnings));
    // A workspace is full of files that are no exercise, which matter only if one is missing.
    const auto is_missing = [](const Marked& part) {
        return part.result.verdict == Verdict::missing;
    };
    if (!submission.skipped.empty() &&
        (assignment.problem != nullptr || std::ranges::any_of(parts, is_missing))) {
        parts.at(0).result.warnings.push_back(
            say("Skipped {files}.", {{"files", file_list(submission.skipped)}}));
    }
    return parts;
}

}  // namespace kit2048
