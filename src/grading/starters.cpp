#include "grading/starters.hpp"

#include <map>

#include "base/text.hpp"
#include "system/paths.hpp"

namespace kit2048 {

bool is_handout_page(const fs::path& path) {
    return path.filename() == handout_readme || path.filename() == handout_assignment;
}

Source stub_of(const Exercise& exercise, const Track& track) {
    return read_source(data_folder() / "student" / track.folder / exercise.file_name(track));
}

Source starter_in(const Language& language) {
    static const std::map<const Language*, Source> starters{
        {&cpp_language(), {"main.cpp", "#include <iostream>\n\nint main() {\n    // TASK\n}\n"}},
        {&c_language(),
         {"main.c", "#include <stdio.h>\n\nint main(void) {\n    // TASK\n    return 0;\n}\n"}},
        {&java_language(),
         {"Main.java",
          "public class Main {\n    public static void main(String[] args) {\n"
          "        // TASK\n    }\n}\n"}},
        {&python_language(), {"main.py", "def main():\n    # TASK\n    pass\n\n\nmain()\n"}}};
    const Source& starter = starters.at(&language);
    const Sentence task = say("Read the input from standard input, and print only the answer.");
    return {starter.name, replace_all(starter.text, "TASK", in_words(task))};
}

bool is_untouched(const Source& source, const Source& starter) {
    return split(source.text) == split(starter.text);
}

}  // namespace kit2048
