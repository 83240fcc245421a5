#include "tutor/course.hpp"

#include <algorithm>

#include <toml++/toml.h>

#include "base/input_error.hpp"
#include "base/names.hpp"
#include "base/text.hpp"
#include "reference/vocabulary.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

std::string text_at(const toml::table& table, const char* key) {
    return table.at(key).value<std::string>().value();
}

CourseStep step_from(const toml::table& table, const std::string& name, int number) {
    CourseStep step{.name = name,
                    .number = number,
                    .task = text_at(table, "task"),
                    .hint_once_started = text_at(table, "hint_once_started"),
                    .afterwards = table["afterwards"].value_or("")};
    for (const toml::node& hint : table.at("hints").ref<toml::array>()) {
        step.hints.push_back(hint.value<std::string>().value());
    }
    return step;
}

CourseStep exercise_from(const toml::table& table, const Chapter& chapter) {
    CourseStep step = step_from(table, text_at(table, "exercise"), chapter.number);
    step.title = chapter.title;
    step.exercise = &find_exercise(step.name);
    step.points = table.at("points").value<double>().value();
    step.opens_chapter = true;
    return step;
}

CourseStep program_from(const toml::table& table, const Course& so_far) {
    CourseStep step = step_from(table, text_at(table, "name"), table.at("after").value_or(0));
    step.problem = &find_problem(text_at(table, "problem"));
    Problem retitled = *step.problem;
    retitled.title = table["title"].value_or(retitled.title);
    step.title = full_title(retitled);
    step.opens_chapter =
        std::ranges::count(so_far.exercises, step.number, &CourseStep::number) == 0 &&
        std::ranges::count(so_far.programs, step.number, &CourseStep::number) == 0;
    return step;
}

Course read_course() {
    const fs::path path = data_folder() / "lessons/course.toml";
    const toml::table file = toml::parse(read_file(path), path.string());
    Course course;
    for (const toml::node& node : file.at("chapter").ref<toml::array>()) {
        const auto& table = node.ref<toml::table>();
        const int number = static_cast<int>(course.chapters.size()) + 1;
        course.chapters.push_back({number, say(text_at(table, "title")), text_at(table, "lesson")});
        if (table.contains("exercise")) {
            course.exercises.push_back(exercise_from(table, course.chapters.back()));
        }
    }
    for (const toml::node& node : file.at("program").ref<toml::array>()) {
        course.programs.push_back(program_from(node.ref<toml::table>(), course));
    }
    for (const auto& [mistake, hint] : file.at("hint_for_mistake").ref<toml::table>()) {
        course.hint_for_mistake.emplace(mistake.str(), hint.value<std::string>().value());
    }
    return course;
}

std::vector<const CourseStep*> steps_in_order() {
    std::vector<const CourseStep*> all;
    for (const Chapter& chapter : course().chapters) {
        for (const auto* kind : {&course().exercises, &course().programs}) {
            for (const CourseStep& step : *kind) {
                if (step.number == chapter.number) {
                    all.push_back(&step);
                }
            }
        }
    }
    return all;
}

}  // namespace

const Course& course() {
    static const Course loaded = read_course();
    return loaded;
}

const std::vector<const CourseStep*>& steps() {
    static const std::vector<const CourseStep*> all = steps_in_order();
    return all;
}

const CourseStep* step_named(const std::string& name) {
    const std::string file = fs::path(name).filename().string();
    for (const CourseStep* step : steps()) {
        const bool is_alias = step->is_program() && !name.empty() && name == step->problem->alias;
        if (to_int(name) == step->number || file == step->name || is_alias ||
            file == track_of(file).file_name(step->name)) {
            return step;
        }
    }
    return nullptr;
}

const CourseStep& find_step(const std::string& name) {
    if (const CourseStep* const step = step_named(name)) {
        return *step;
    }
    if (to_int(name)) {
        throw InputError(say("there is no chapter {name}. They run from 1 to {last}.",
                             {{"name", name}, {"last", course().chapters.size()}}));
    }
    std::vector<std::string> known;
    for (const CourseStep* step : steps()) {
        known.push_back(step->name);
    }
    throw_unknown(phrase("exercise"), fs::path(name).stem().string(), known);
}

const Chapter& find_chapter(const std::string& name) {
    return course().chapters.at(find_step(name).number - 1);
}

CourseStep step_for(const Problem& problem) {
    for (CourseStep program : course().programs) {
        if (program.problem == &problem) {
            program.opens_chapter = false;
            return program;
        }
    }
    return {.name = problem.id, .title = full_title(problem), .problem = &problem};
}

Sentence worded(const std::string& pattern, const Track& track) {
    std::vector<Argument> arguments;
    for (auto open = pattern.find('{'); open != std::string::npos;
         open = pattern.find('{', open + 1)) {
        const std::string name = pattern.substr(open + 1, pattern.find('}', open) - open - 1);
        const bool is_anchor = name.find('-') != std::string::npos;
        arguments.push_back(
            {name, is_anchor ? say(find_section(name).heading) : Sentence(track.spelling(name))});
    }
    return say(pattern, arguments);
}

Assignment course_assignment() {
    Assignment assignment;
    for (const CourseStep& step : course().exercises) {
        assignment.exercises.push_back({step.exercise, step.points});
    }
    return assignment;
}

}  // namespace kit2048
