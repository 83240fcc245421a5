#include "diagnose/assignment.hpp"

#include <algorithm>
#include <set>

#include "base/names.hpp"
#include "base/text.hpp"
#include "judge/program.hpp"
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

bool can_start(const Source& source) {
    const Language* const language = language_of(source);
    return language->comments == Comments::hash ||
           without_comments(source.text, language->comments, false).find("main") !=
               std::string::npos;
}

Sources programs_in(Sources sources) {
    std::erase_if(sources, [](const Source& source) { return language_of(source) == nullptr; });
    prefer(sources, [](const Source& source) { return !split(source.text).empty(); });
    prefer(sources,
           [](const Source& source) { return language_by_extension(source.name) != nullptr; });
    prefer(sources, can_start);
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

Result missing(const std::string& name, const Sources& candidates, Seed seed) {
    Result result{.name = name,
                  .verdict = Verdict::missing,
                  .seed = seed,
                  .headline = "no usable file was handed in"};
    if (!candidates.empty()) {
        constexpr std::size_t most_named = 6;
        std::vector<std::string> names;
        for (const Source& source : candidates) {
            names.push_back(source.name);
        }
        if (names.size() > most_named) {
            names.resize(most_named);
            names.back() = "others";
        }
        result.headline = "cannot tell which file is meant";
        result.findings = {"It could be " + spoken_list(names) + "."};
    }
    return result;
}

Result grade_the_one(const std::string& name, Sources candidates, Seed seed,
                     const std::function<Result(const Source&)>& grade) {
    drop_copies(candidates);
    return candidates.size() == 1 ? grade(candidates.front()) : missing(name, candidates, seed);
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
    std::ranges::transform(submission.refusals, std::back_inserter(parts.at(0).result.warnings),
                           in_words);
    return parts;
}

}  // namespace kit2048
