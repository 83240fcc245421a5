// Who handed in what, from the names in a bulk download.
#pragma once

#include "classroom/download/labels.hpp"
#include "classroom/download/student.hpp"

namespace kit2048 {

enum class System { none, canvas, moodle, blackboard, github };

struct DownloadLayout {
    std::string_view id;  // As --layout spells it.
    const char* name;     // For say().
    System system = System::none;
};

struct Class {
    const DownloadLayout* layout;
    std::vector<Student> students;
};

// Every file goes to one student. The layout is recognised unless it is given. Throws an InputError
// for a layout that is unknown, or that no name fits. `canvas_users` are the ids on Canvas's
// roster.
Class find_students(std::vector<Entry> entries, const std::string& layout = "",
                    const Names& canvas_users = {});

}  // namespace kit2048
