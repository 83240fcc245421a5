#include "export/handout.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "grading/starters.hpp"

namespace kit2048 {
namespace {

// Written anew, since even a comment in the instructor's own file may be private.
std::string public_assignment(const Assignment& assignment, const GradeOptions& options) {
    const Scoring& scoring = assignment.scoring;
    std::string text = fmt::format(
        "points = {}\nscoring = \"{}\"\nlate_penalty = {}\nmemory_limit = {}\n",
        points_text(scoring.total), scoring.all_or_nothing ? "all_or_nothing" : "partial",
        scoring.late_penalty, options.memory_mb);
    if (options.milliseconds) {
        text += fmt::format("time_limit = {}\n", *options.milliseconds / 1000.0);
    }
    std::vector<std::string> names(assignment.languages.size());
    std::ranges::transform(assignment.languages, names.begin(), &Language::name);
    text += fmt::format("languages = [\"{}\"]\n", fmt::join(names, "\", \""));
    if (assignment.problem != nullptr) {
        return fmt::format("problem = \"{}\"\n{}slip_share = {}\n", assignment.problem->id, text,
                           scoring.slip_share);
    }
    text += "\n[exercises]\n";
    for (const SetExercise& set : assignment.exercises) {
        text += fmt::format("{} = {}\n", set.exercise->name, set.points);
    }
    return text;
}

std::string percent(double share) {
    return fmt::format("{:g}%", 100 * share);
}

std::vector<Sentence> rules_of(const Assignment& assignment, const GradeOptions& options) {
    const Scoring& scoring = assignment.scoring;
    std::vector rules{
        say("- It is worth {points} points.", {{"points", points_text(scoring.total)}}),
        scoring.all_or_nothing
            ? say("- A program or an exercise must pass every test to earn its points.")
            : say("- Each group of tests earns its points if all of its tests pass.")};
    if (scoring.slip_share > 0) {
        rules.push_back(
            say("- A correct program with a slip, such as a debug print, earns at least {share}.",
                {{"share", percent(scoring.slip_share)}}));
    }
    if (scoring.late_penalty > 0) {
        rules.push_back(say("- Late work loses {share} of its points.",
                            {{"share", percent(scoring.late_penalty)}}));
    }
    if (assignment.problem == nullptr) {
        return rules;
    }
    for (const Language* language : assignment.languages) {
        const double seconds = options.milliseconds.value_or(language->milliseconds) / 1000.0;
        rules.push_back(
            say("- You may write it in {language}, with {seconds} s and {megabytes} MB "
                "for each input. Start from `{file}`.",
                {{"language", language->name},
                 {"seconds", fmt::format("{:g}", seconds)},
                 {"megabytes", options.memory_mb},
                 {"file", starter_in(*language).name}}));
    }
    return rules;
}

}  // namespace

std::vector<PackedFile> handout(const Sentence& statement, const Assignment& assignment,
                                const GradeOptions& options) {
    const Sentence readme = joined(
        {statement, say("## Points"), joined(rules_of(assignment, options), "\n"),
         say("## Check your work"), say("With kit2048 installed, run this in this folder:"),
         std::string("    kit2048 grade . --assignment ") + handout_assignment,
         say("Your grade comes from other tests of the same kinds, and perhaps from inputs of your "
             "instructor's own. Add `--seed 2`, or any other number, to try more tests.")},
        "\n\n");
    std::vector<PackedFile> files{{handout_readme, in_words(readme) + '\n'},
                                  {handout_assignment, public_assignment(assignment, options)}};
    const auto add = [&](const Source& starter, const std::string& folder = "") {
        files.push_back({folder + starter.name, starter.text});
    };
    for (const Track* track :
         assignment.exercises.empty() ? std::vector<const Track*>() : tracks_of(assignment)) {
        for (const SetExercise& set : assignment.exercises) {
            add(stub_of(*set.exercise, *track), track->folder);
        }
        for (const Source& support : support_of(*track)) {
            add(support, track->folder);
        }
    }
    if (assignment.problem != nullptr) {
        for (const Language* language : assignment.languages) {
            add(starter_in(*language));
        }
    }
    return files;
}

}  // namespace kit2048
