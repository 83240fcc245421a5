#include "grading/starters.hpp"

#include "base/text.hpp"
#include "system/paths.hpp"

namespace kit2048 {

bool is_handout_page(const fs::path& path) {
    return path.filename() == handout_readme || path.filename() == handout_assignment ||
           path.parent_path().filename() == handout_problem_folder;
}

Source stub_of(const Exercise& exercise, const Track& track) {
    return read_source(data_folder() / "student" / track.folder / exercise.file_name(track));
}

Source starter_in(const Language& language) {
    const Sentence task = say("Read the input from standard input, and print only the answer.");
    return {language.starter.name, replace_all(language.starter.text, "TASK", in_words(task))};
}

bool is_untouched(const Source& source, const Source& starter) {
    return split(source.text) == split(starter.text);
}

}  // namespace kit2048
