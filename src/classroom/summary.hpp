// What the reports on a whole class need to know. It holds one failure of each kind, not one of
// each student, so that memory stays flat.
#pragma once

#include <map>

#include "classroom/layout.hpp"
#include "diagnose/marks.hpp"

namespace kit2048 {

struct Row {
    std::string student;
    std::string id;
    bool late = false;
    std::string file_stem{};           // Empty if there is no feedback page.
    std::optional<Verdict> verdict{};  // Nothing if the kit failed to grade this student.
    double score = 0;
    std::string mistake{};
    std::string slip{};
    Sentence remark{};
};

// Students who fail in the same way.
struct Cluster {
    Result example;
    std::vector<std::size_t> rows{};
};

struct Summary {
    Sentence title;
    std::vector<Row> rows{};
    std::map<std::string, Cluster> clusters{};
};

void add_student(Summary& summary, const Student& student, const std::vector<Marked>& parts);
void add_ungraded(Summary& summary, const Student& student, const Sentence& cause);

std::string grades_csv(const Summary& summary);

}  // namespace kit2048
