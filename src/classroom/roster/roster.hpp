// The list of who is enrolled.
#pragma once

#include "classroom/roster/roster_columns.hpp"

namespace kit2048 {

struct Enrolled {
    std::string name;
    std::string id{};
    std::string number{};               // The system's own, as its download has it.
    std::vector<std::string> logins{};  // A username, an address.
    Lateness lateness = Lateness::unknown;
    bool has_submitted = false;    // If the system says so.
    std::vector<CsvRow> rows{};    // Someone in two sections has two.
    std::string group{};           // If the roster has a column for it.
    bool is_staff = false;         // Listed, but no student: they get no row.
    std::string foreign_status{};  // The first part of a Moodle status that is not in English.
};

struct Roster {
    std::vector<Enrolled> students;
    System system = System::none;  // Whose export it is.
    std::string file{};
    std::string bytes{};  // A workbook's are those of its first sheet, as CSV.
    char separator = ',';
    std::vector<std::string> header{};
    std::vector<std::string> points_possible{};  // For each column, if the export has them.
    RosterColumns columns{};
};

// From a system's export, or a CSV or xlsx file with a column of names, of ids or of both, with or
// without a header. Throws an InputError that names `file`, the line and the cause.
Roster read_roster(std::string_view bytes, const std::string& file);

}  // namespace kit2048
