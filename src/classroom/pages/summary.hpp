// What the reports on a whole class need to know. It holds one failure of each kind, not one of
// each student, so that memory stays flat.
#pragma once

#include "classroom/results/copies.hpp"
#include "classroom/results/standing.hpp"

namespace kit2048 {

struct Row {
    std::string student;
    std::string id;
    Standing standing{};
    std::string file_stem{};           // Empty if there is no feedback page.
    std::optional<Verdict> verdict{};  // Nothing if the kit failed to grade this student.
    double score = 0;
    std::string mistake{};
    std::string slip{};
    Sentence remark{};
    std::optional<Cause> cause{};
    Override by_hand{};
};

// Students who fail in the same way.
struct Cluster {
    Result example;  // One student's, and to be shown as such.
    std::size_t example_row = 0;
    std::vector<std::size_t> rows{};
};

struct Summary {
    Sentence title;
    std::vector<Row> rows{};
    std::map<std::string, Cluster> clusters{};
    Copies copies{};
};

void add_student(Summary& summary, const Work& work, const Standing& standing);
void add_ungraded(Summary& summary, const Student& student, const Sentence& cause);

// For each row, whose code it shares. Most are empty.
std::vector<Sentence> copy_flags(const Summary& summary);

std::string grades_csv(const Summary& summary);

}  // namespace kit2048
