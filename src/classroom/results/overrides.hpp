// overrides.csv: the instructor's last word. The kit reads it, and never changes it.
#pragma once

#include <map>

#include "classroom/roster/matching.hpp"
#include "judge/submission.hpp"

namespace kit2048 {

enum class LateRuling { none, excused, on_time, late };

struct Override {
    Sentence place{};  // "overrides.csv, line 3".
    std::string student{};
    std::string belongs_to{};
    std::string file{};
    std::optional<double> points{};
    bool accepts_automatic = false;  // The points are "auto".
    std::string comment{};
    std::optional<double> adjust{};  // Added after any late penalty, unless the points are set.
    LateRuling late = LateRuling::none;

    // Whether it answers every doubt about its row.
    bool settles() const { return points || accepts_automatic; }
};

// It changes with what the line decides, and not with its place or the name that it uses.
std::string fingerprint_of(const Override& line);

// The file as the kit first leaves it: a header.
std::string blank_overrides();

// These throw an InputError that names the line and the cause.
std::vector<Override> read_overrides(std::string_view bytes, const std::string& file);

// By Student::key. Each line must name one row, and no row may have two.
std::map<std::string, Override> overrides_by_student(const std::vector<Override>& overrides,
                                                     const std::vector<Student>& students);

// Throws an InputError if the line gives or takes more than the assignment is worth.
void check_against_total(const Override& line, double total);

// Leaves out the rivals of the file or folder that the line picks, if it picks one.
void pick_file(Submission& submission, const Override& line, bool is_program);

std::vector<Claim> claims_in(const std::vector<Override>& overrides);

}  // namespace kit2048
