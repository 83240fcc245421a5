// Downloads that are only names.
#pragma once

#include "classroom/roster/matching.hpp"
#include "support/test.hpp"

namespace kit2048 {

// Each file holds a program that names its path.
inline std::vector<Entry> download_of(const std::vector<std::string>& paths) {
    std::vector<Entry> entries;
    for (const std::string& path : paths) {
        entries.push_back(entry_named(path));
        entries.back().read = [path](std::size_t) { return "int main() {}\n// " + path; };
    }
    drop_clutter(entries);
    return entries;
}

inline Class class_of(const std::vector<std::string>& paths, const std::string& roster_bytes,
                      const std::vector<Claim>& claims = {}) {
    const Roster roster = read_roster(roster_bytes, "roster.csv");
    return find_class(download_of(paths), {.roster = &roster, .claims = claims});
}

// A line for each row, such as "Jane Doe|20231001|main.c late attention".
inline std::string rows_of(const Class& found) {
    std::string text;
    for (const Student& student : found.students) {
        text += student.name + "|" + student.id + "|";
        for (const Entry& entry : student.entries) {
            text += entry.path_text() + " ";
        }
        text += fmt::format("{}{}\n", student.lateness == Lateness::late ? "late " : "",
                            student.attention.empty() ? "" : "attention");
    }
    return replace_all(text, " \n", "\n");
}

}  // namespace kit2048
