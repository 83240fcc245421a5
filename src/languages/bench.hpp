// A bench tries many small edits of a file with one build of it. Each place that an edit would
// change becomes a switch, and each run picks what the switches do.
//
// Its job runs batches: see batch.hpp. A run's settings are the most steps that it may take, and
// then a pair of numbers for each switch that is thrown: its index, and which of its texts to
// take, from 1. A step is a call, or a round of a loop. The remark gives the steps taken, or -1 if
// the run was stuck where nothing counts. If they
// ran out, the line of the loop that had gone round most often follows, and how often.
#pragma once

#include <array>
#include <functional>
#include <set>

#include "languages/outline.hpp"
#include "languages/program.hpp"
#include "sandbox/sandbox.hpp"

namespace kit2048 {

// Neither a file's lines nor its switches may reach this number.
inline constexpr int bench_capacity = 1 << 12;

enum class Where { instead, before, after };

struct Switch {
    const Node* node;  // A statement that is no declaration, or else an expression.
    Where where;
    std::vector<std::string> texts{};  // Statements have the first line's indentation taken off.
    std::set<std::size_t> refused{};   // The indexes of those that did not compile.
};

// What an edit is about, where its form alone tells.
enum class Topic { unknown, state, depth, branching, scoring, input_output };

// An edit within one statement. Words of `from` that start with $ match tokens, and stand for them
// in `to`: $a and $b an operand, $n a variable, $r one that is printed, $t a whole table that is
// passed on, $0 a number, $s a string, and $$ and $_ anything. ^ starts a statement, and ; ends it.
struct Rewrite {
    std::string_view from;
    std::string_view to;
    int rank;  // The likeliest have 0.
    Topic topic = Topic::unknown;
    std::string_view family{};  // If not `to`. It is the same for mirror images, as for < and >.
};

// The families of rewrites that drop words from what is printed, and that take a count to be 1.
inline constexpr std::string_view fewer_words = "fewer words";
inline constexpr std::string_view one_case = "one case";

// What a language brings to a repair.
struct Bench {
    Outline (*outline)(Sandbox&, const Source&);
    // Of the program's file with that index. Null if it does not compile.
    std::optional<Job> (*build)(Sandbox&, const Program&, std::size_t file, const Outline&,
                                std::vector<Switch>&);
    std::vector<Rewrite> rewrites;
    std::vector<std::string_view> clearings;  // Statements that empty the table $a.
    // Statements that save the table $a, which is declared with the sizes $0, and that put it back.
    std::vector<std::pair<std::string_view, std::string_view>> backups;
    std::array<std::string_view, 2> truth_values;
    std::string_view largest_in_table{};  // An expression for $a, if a short one exists.
    std::set<std::string_view> printing_words;
    std::set<std::string_view> reading_words;
    // Roughly. The search counts its work in these, and never reads the clock.
    long nanoseconds_a_run;
    long nanoseconds_a_step;
    std::set<std::string_view> slow_words{};  // In a file with one of them, a step costs far more.
};

// For the languages with braces.
struct BraceDialect {
    std::string prelude;  // Goes before the first token.
    std::string prefix;   // Of the bench's functions is, loop and step.
    std::string choice;   // One arm of an expression: a format for its test, and its text.
    bool checks_flow;     // As Java does, for a missing return and a variable without a value.
};

// Compiles the text with the switches in it, and again without those that an error is on. `compile`
// returns the compiler's outcome, whose messages call the file `name`.
bool compile_switched(const Source& source, const Syntax& syntax, const Outline& outline,
                      std::vector<Switch>& switches, const BraceDialect& dialect,
                      const std::string& name,
                      const std::function<Outcome(const std::string& text)>& compile);

}  // namespace kit2048
