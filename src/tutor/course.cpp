#include "tutor/course.hpp"

#include <toml++/toml.h>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "reference/vocabulary.hpp"
#include "system/paths.hpp"

namespace kit2048 {
namespace {

// Each {anchor} in it stands for the heading of that section.
Sentence citing_sections(const std::string& pattern) {
    std::vector<Argument> headings;
    for (const Section& section : sections()) {
        headings.push_back({section.anchor, say(section.heading)});
    }
    return say(pattern, headings);
}

Chapter chapter_from(const toml::table& table, int number) {
    const auto text = [&](const char* key) { return table.at(key).value<std::string>().value(); };
    Chapter chapter{number,
                    say(text("title")),
                    data_folder() / "lessons" / text("lesson"),
                    &find_exercise(text("exercise")),
                    table.at("points").value<double>().value(),
                    {},
                    citing_sections(text("hint_once_started")),
                    citing_sections(table["afterwards"].value_or(""))};
    for (const toml::node& hint : table.at("hints").ref<toml::array>()) {
        chapter.hints.push_back(citing_sections(hint.value<std::string>().value()));
    }
    return chapter;
}

Course read_course() {
    const fs::path path = data_folder() / "lessons/course.toml";
    const toml::table file = toml::parse(read_file(path), path.string());
    Course course;
    for (const toml::node& chapter : file.at("chapter").ref<toml::array>()) {
        course.chapters.push_back(
            chapter_from(chapter.ref<toml::table>(), static_cast<int>(course.chapters.size()) + 1));
    }
    for (const auto& [mistake, hint] : file.at("hint_for_mistake").ref<toml::table>()) {
        course.hint_for_mistake.emplace(mistake.str(),
                                        citing_sections(hint.value<std::string>().value()));
    }
    return course;
}

}  // namespace

const Course& course() {
    static const Course loaded = read_course();
    return loaded;
}

const Chapter& find_chapter(std::string_view name) {
    const std::optional<int> number = to_int(name);
    const Exercise* const exercise =
        number ? nullptr : &find_exercise(fs::path(name).filename().string());
    for (const Chapter& chapter : course().chapters) {
        if (chapter.number == number || chapter.exercise == exercise) {
            return chapter;
        }
    }
    throw InputError(say("there is no chapter {name}. They run from 1 to {last}.",
                         {{"name", std::string(name)}, {"last", course().chapters.size()}}));
}

Assignment course_assignment() {
    Assignment assignment;
    for (const Chapter& chapter : course().chapters) {
        assignment.exercises.push_back({chapter.exercise, chapter.points});
    }
    return assignment;
}

}  // namespace kit2048
