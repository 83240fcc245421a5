// Reading what compilers, sanitizers and interpreters print.
#pragma once

#include "base/sentence.hpp"
#include "languages/program.hpp"

namespace kit2048 {

struct SourceLine {
    const Source* source;
    int line;        // From 1, and within the source.
    int column = 0;  // From 1, in characters, where a tab is one. 0 if it is not known.
};

// What went wrong, by the word of a compiler or a runtime. It points into the Program.
struct Complaint {
    Sentence message;
    std::optional<SourceLine> place{};
    bool may_start_earlier = false;  // A missing semicolon is noticed on the line after it.
    std::string undefined{};         // The function that the linker missed.
    Sentence advice{};
    bool is_endless_recursion = false;
    std::string unknown_name{};  // The name that the compiler found no declaration of.
};

struct Warning : Complaint {
    bool matters_after_a_pass;  // Another compiler, or another day, may give other answers.
};

using Lines = std::vector<std::string_view>;

bool mentions(std::string_view text, std::string_view part);

// The column of the character that starts `offset` bytes into the line.
int column_at(std::string_view line, std::size_t offset);

// The first line that has `marker`, or else an empty one.
std::string_view line_with(const Lines& lines, std::string_view marker);

// What follows `marker` in the first line that has it.
std::optional<std::string_view> after(const Lines& lines, std::string_view marker);

// The first line of the student's that is named: a file's name, `separator`, and a number.
std::optional<SourceLine> first_place(const Lines& lines, const Program& program,
                                      std::string_view separator = ":");

// What a tool or a program wrote, with the student's names for the files in place of the sandbox's.
std::string in_own_names(std::string_view text, const Program& program);

// A tool's own words, cut short and made safe to show.
Sentence quoted_tool(std::string_view message);

}  // namespace kit2048
