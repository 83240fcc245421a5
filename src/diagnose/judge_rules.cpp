#include "diagnose/judge_rules.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/java/source.hpp"
#include "languages/language.hpp"

namespace kit2048 {
namespace {

struct Breach {
    Sentence rule;  // To follow the judge's name.
    Sentence cure;
};

// The kit sets ONLINE_JUDGE for every problem, as it does in C and C++.
bool needs_unset_property(const Contestant& contestant, const Test& passed) {
    const auto is_named_in = [](const ProgramFile& file) {
        return mentions(file.source.text, "ONLINE_JUDGE");
    };
    if (!contestant.problem.judge.sets_no_java_properties ||
        std::ranges::none_of(contestant.program.files, is_named_in)) {
        return false;
    }
    Contestant as_on_judge = contestant;
    std::erase_if(as_on_judge.program.job.arguments,
                  [](const std::string& word) { return word.starts_with("-DONLINE_JUDGE"); });
    return as_on_judge.attempt(passed).failed();
}

std::vector<Breach> java_breaches(const Contestant& contestant, const Test& passed) {
    const Judge& judge = contestant.problem.judge;
    const std::string& text = contestant.program.files.front().source.text;
    std::vector<Breach> breaches;
    if (!judge.java_class.empty() && !can_start_as(text, judge.java_class)) {
        const std::vector<Argument> wanted{{"class", judge.java_class}};
        breaches.push_back({say("wants the class {class}", wanted),
                            say("For that judge, rename the class that has main to {class}, and "
                                "make no other class public.",
                                wanted)});
    }
    if (judge.refuses_java_package && !java_outline(text).package.empty()) {
        breaches.push_back(
            {say("takes no package"), say("Remove the package line before you hand it in there.")});
    }
    if (needs_unset_property(contestant, passed)) {
        breaches.push_back({say("does not set ONLINE_JUDGE"),
                            say("The program fails without the property ONLINE_JUDGE. Before you "
                                "hand it in there, remove the code that runs only without it.")});
    }
    return breaches;
}

bool imports_module(std::string_view code, const std::string& module) {
    return std::ranges::any_of(split(code, "\n;"), [&](std::string_view statement) {
        const std::vector<std::string_view> words = split(statement, " \t,");
        return !words.empty() && words.front() == "import" && std::ranges::count(words, module) > 0;
    });
}

std::vector<Breach> python_breaches(const Contestant& contestant) {
    const std::string code = without_comments(contestant.program.files.front().source.text,
                                              python_language().syntax, false);
    std::vector<Breach> breaches;
    for (const std::string& module : contestant.problem.judge.doubtful_python_imports) {
        if (imports_module(code, module)) {
            const std::vector<Argument> name{{"module", module}};
            breaches.push_back({say("may refuse import {module}", name),
                                say("A user reports that the judge refuses import {module}. If it "
                                    "does, read with input() and write with print().",
                                    name)});
        }
    }
    return breaches;
}

}  // namespace

Diagnosis with_broken_rules(Diagnosis diagnosis, const Contestant& contestant, const Test& passed) {
    std::vector<Breach> breaches;
    if (contestant.program.language == &java_language()) {
        breaches = java_breaches(contestant, passed);
    } else if (contestant.program.language == &python_language()) {
        breaches = python_breaches(contestant);
    }
    if (breaches.empty()) {
        return diagnosis;
    }
    Sentence rules;
    for (const auto& [rule, cure] : breaches) {
        rules = rules.empty()
                    ? rule
                    : say("{rule} and {other_rule}", {{"rule", rules}, {"other_rule", rule}});
        diagnosis.explanation = joined({diagnosis.explanation, cure});
    }
    diagnosis.headline =
        say("{accepted}, but {judge} {rules}", {{"accepted", diagnosis.headline},
                                                {"judge", contestant.problem.judge.name},
                                                {"rules", rules}});
    return diagnosis;
}

}  // namespace kit2048
