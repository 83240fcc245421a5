#include "tutor/course.hpp"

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
                    .title = say(text_at(table, "title")),
                    .task = text_at(table, "task"),
                    .hint_once_started = text_at(table, "hint_once_started"),
                    .afterwards = table["afterwards"].value_or("")};
    for (const toml::node& hint : table.at("hints").ref<toml::array>()) {
        step.hints.push_back(hint.value<std::string>().value());
    }
    return step;
}

Course read_course() {
    const fs::path path = data_folder() / "lessons/course.toml";
    const toml::table file = toml::parse(read_file(path), path.string());
    Course course;
    for (const toml::node& node : file.at("chapter").ref<toml::array>()) {
        const auto& table = node.ref<toml::table>();
        const int number = static_cast<int>(course.chapters.size()) + 1;
        CourseStep step = step_from(table, text_at(table, "exercise"), number);
        step.exercise = &find_exercise(step.name);
        course.chapters.push_back(
            {step, text_at(table, "lesson"), table.at("points").value<double>().value()});
    }
    for (const toml::node& node : file.at("program").ref<toml::array>()) {
        const auto& table = node.ref<toml::table>();
        CourseStep step = step_from(table, text_at(table, "name"), table.at("after").value_or(0));
        step.problem = &find_problem(text_at(table, "problem"));
        course.programs.push_back(step);
    }
    for (const auto& [mistake, hint] : file.at("hint_for_mistake").ref<toml::table>()) {
        course.hint_for_mistake.emplace(mistake.str(), hint.value<std::string>().value());
    }
    return course;
}

std::vector<const CourseStep*> steps_in_order() {
    std::vector<const CourseStep*> all;
    for (const Chapter& chapter : course().chapters) {
        all.push_back(&chapter);
        for (const CourseStep& program : course().programs) {
            if (program.number == chapter.number) {
                all.push_back(&program);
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
    for (const CourseStep& program : course().programs) {
        if (program.problem == &problem) {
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
    for (const Chapter& chapter : course().chapters) {
        assignment.exercises.push_back({chapter.exercise, chapter.points});
    }
    return assignment;
}

}  // namespace kit2048
