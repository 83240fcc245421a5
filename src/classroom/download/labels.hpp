// How each system names what lies at the top of its download.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

namespace kit2048 {

struct Label {
    std::string student;
    std::string number{};   // The system's own for the student.
    std::string file{};     // The student's own name for it. Empty for a folder.
    std::string attempt{};  // A later attempt has a larger number, or a later date.
    bool late = false;
    bool is_text = false;  // Typed into the system's page, or written by the system itself.

    bool operator==(const Label&) const = default;
};

using Names = std::set<std::string>;
// A name that is not the system's has no label.
using Labels = std::map<std::string, Label>;

// name[_LATE]_userid_attachmentid_file, name[_LATE]_userid_text.html or _link.html, and either with
// [LATE_]anon_id in front instead.
std::optional<Label> canvas_label(std::string_view name);

// Full Name_number_assignsubmission_file[_[file]]
std::optional<Label> moodle_label(std::string_view name);

// Assignment_username_attempt_date_file, with "attempt" in any language. The student is still
// "Assignment_username".
std::optional<Label> blackboard_label(std::string_view name);

Labels canvas_labels(const Names& names);
Labels moodle_labels(const Names& names);
Labels blackboard_labels(const Names& names);
// What the clones in a folder named slug-submissions or slug_submissions_date start with, or else
// nothing.
std::string slug_of_wrapper(const std::string& wrapper);
// slug-username. If the `slug` is empty, it is what all the names start with.
Labels github_labels(const Names& names, std::string slug);

// How many labels hold together as Canvas's do. People name files kim_2024_11_main.c too. The
// `users` are those whom Canvas's own roster has.
std::size_t credible_for_canvas(const Labels& labels, const Names& users);

}  // namespace kit2048
