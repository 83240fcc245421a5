#include "classroom/matching.hpp"

namespace kit2048 {

Class find_class(std::vector<Entry> entries, const ClassHints& hints) {
    Class found = find_students(std::move(entries));
    if (hints.roster != nullptr) {
        add_absent(found.students, *hints.roster);
    }
    for (Student& student : found.students) {
        student.filed_as = student.name;
    }
    return found;
}

}  // namespace kit2048
