// Each line is a path in a download, and the whole is a roster too. Every student must get a
// harmless name, and files that are theirs alone.
#include <set>

#include "base/input_error.hpp"
#include "base/text.hpp"
#include "classroom/records.hpp"
#include "classroom/roster.hpp"
#include "fuzz.hpp"

void try_input(const std::string& bytes) {
    using namespace kit2048;
    std::vector<Entry> entries;
    for (const std::string_view path : lines_of(bytes)) {
        entries.push_back(entry_named(path));
    }
    std::erase_if(entries, is_clutter);
    std::vector<Student> students = find_students(entries).students;
    try {
        add_absent(students, read_roster(bytes, "roster"));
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
