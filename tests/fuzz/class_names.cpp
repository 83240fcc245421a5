// Each line is a path in a download, and the whole is a roster too. Every student must get a
// harmless name, and files that are theirs alone.
#include <set>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "classroom/results/records.hpp"
#include "classroom/roster/gradebook.hpp"
#include "classroom/roster/matching.hpp"
#include "fuzz.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    std::vector<Entry> entries;
    for (const std::string_view path : lines_of(bytes)) {
        entries.push_back(entry_named(path));
        entries.back().read = [path](std::size_t) { return std::string(path); };
    }
    std::erase_if(entries, is_clutter);
    std::vector<Student> students = find_students(entries).students;
    try {
        const Roster roster = read_roster(bytes, "roster");
        students = find_class(entries, {.roster = &roster}).students;
        if (const auto column = gradebook_column(roster, "", "").column) {
            require(!gradebook_csv(roster, *column, {{0, 1.0}}).empty());
        }
    } catch (const InputError& error) {
        require(std::string_view(error.what()).starts_with("roster"));
    }
    std::set<std::string> stems;
    for (const Student& student : students) {
        const std::string stem = file_stem(student);
        require(!student.name.empty() && printable(student.name) == student.name);
        require(stems.insert(stem).second && stem.find_first_of("/.\\\"<") == std::string::npos &&
                is_utf8(stem));
    }
}
