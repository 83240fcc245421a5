// Who handed in what, from the names in a bulk download.
#pragma once

#include <optional>

#include "classroom/student.hpp"

namespace kit2048 {

// What the name of a file or folder at the top of a download says.
struct Label {
    std::string student;
    std::string id{};
    std::string file{};     // The student's own name for it. Empty for a folder of Moodle's.
    std::string attempt{};  // Digits. A later attempt has a larger number.
    bool late = false;

    bool operator==(const Label&) const = default;
};

// name[_LATE]_userid_attachmentid_file
std::optional<Label> canvas_label(std::string_view name);

// Full Name_id_assignsubmission_file[_[file]]
std::optional<Label> moodle_label(std::string_view name);

// How one system names what is in its download.
struct DownloadLayout {
    const char* name;  // For say().
    bool (*fits)(const std::vector<Entry>& entries);
    // Nothing for a name that is not the system's, which is then read as a plain one.
    std::optional<Label> (*label)(std::string_view name);
};

struct Class {
    const DownloadLayout* layout;
    std::vector<Student> students;
};

// Every entry goes to one student, except for earlier attempts.
Class find_students(std::vector<Entry> entries);

}  // namespace kit2048
