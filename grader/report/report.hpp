// A Result as text, and in Gradescope's format.
#pragma once

#include "grader/result.hpp"

namespace kit2048 {

std::string text_report(const Result& result, bool colour);

// The first line of text_report.
std::string summary_line(const Result& result, bool colour);

// A result, and the points that it is worth.
struct Marked {
    Result result;
    double points;
};

// The share of all the points that was earned, from 0 to 1.
double total_score(const std::vector<Marked>& parts);

// Accepted if every part is, missing if every part is, and otherwise the first failure's.
Verdict total_verdict(const std::vector<Marked>& parts);

std::string gradescope_report(const std::vector<Marked>& parts);

}  // namespace kit2048
