#include "diagnose/assignment.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "diagnose/grading.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

using Sources = std::vector<Source>;

// Keeps the sources that pass the test, unless none does.
void prefer(Sources& sources, const std::function<bool(const Source&)>& test) {
    if (std::ranges::any_of(sources, test)) {
        std::erase_if(sources, std::not_fn(test));
    }
}

void drop_copies(Sources& sources) {
    std::set<std::string> seen;
    std::erase_if(sources, [&](const Source& source) { return !seen.insert(source.text).second; });
}

Sources programs_in(Sources sources) {
    std::erase_if(sources, [](const Source& source) { return language_of(source) == nullptr; });
    prefer(sources, [](const Source& source) { return !split(source.text).empty(); });
    prefer(sources,
           [](const Source& source) { return language_by_extension(source.name) != nullptr; });
    prefer(sources, [](const Source& source) { return can_start(source, *language_of(source)); });
    return sources;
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
    constexpr std::size_t most_named = 6;
    std::vector<Sentence> names(candidates.size());
    std::ranges::transform(candidates, names.begin(), &Source::name);
    if (names.size() > most_named) {
        names.resize(most_named);
        names.back() = say("others");
    }
    return {.headline = say("cannot tell which file is meant"),
            .findings = {say("It could be {files}.", {{"files", listed(names)}})}};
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
        const auto grade = [&](const Source& source) {
            return grade_program(source, *problem, options);
        };
        parts.push_back(
            {grade_the_one(problem->id, programs_in(submission.sources), options.seed, grade)});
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
    return parts;
}

}  // namespace kit2048
