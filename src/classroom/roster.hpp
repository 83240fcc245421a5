// The list of who is enrolled.
#pragma once

#include "classroom/layout.hpp"

namespace kit2048 {

struct Enrolled {
    std::string name;
    std::string id{};

    auto operator<=>(const Enrolled&) const = default;
};

struct Roster {
    std::vector<Enrolled> students;
};

// From a CSV file with a column of names, of ids or of both, with or without a header. Throws an
// InputError that names `file`, the line and the cause.
Roster read_roster(std::string_view bytes, const std::string& file);

// Adds a student without entries for everyone enrolled who sent nothing, and a note for each
// student who is not enrolled.
void add_absent(std::vector<Student>& students, Roster enrolled);

}  // namespace kit2048
