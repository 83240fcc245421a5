// All that the kit knows of the languages that it takes.
#pragma once

#include "languages/bench.hpp"
#include "languages/messages.hpp"
#include "languages/program.hpp"
#include "reference/problems/problem.hpp"
#include "sandbox/sandbox.hpp"

namespace kit2048 {

struct Tool {
    std::string name;
    std::string package;  // Debian's.
    std::string folder = "/usr/bin";

    std::string file() const { return folder + '/' + name; }
};

// Installs the tool if it is missing and the launcher has said how. False if it is still missing.
bool provide(const Tool& tool);

// Provides a program, and throws if it cannot.
std::string path_of(const Tool& tool);

// Takes all of a program's files, the one with the entry point first. Returns the program even if
// it did not compile. Throws if the compiler is missing.
using Build = Program (*)(Sandbox&, const std::vector<Source>&, const Limits&);

// The same, with the kit's caller in place of any entry point. The first file defines the callee.
using BuildCaller = Program (*)(Sandbox&, const std::vector<Source>&, const Limits&, const Callee&);

// Another build of a program that has compiled.
using Rebuild = Program (*)(Sandbox&, const Program&);

// A rule of a problem's own judge that a correct program breaks.
struct Breach {
    Sentence rule;  // To follow the judge's name.
    Sentence cure;
};

using Passes = std::function<bool(const Job&)>;  // On a test that the program's own job passes.

// For a handout. In `whole`, FUNCTIONS stands for one or four of the others. NAME and TASK stand
// for a function's name and for what to do.
struct FunctionStarter {
    std::string file;
    std::string whole;
    std::string line_rule;
    std::string move;
    std::string one_move;
};

struct Language {
    std::string name;
    std::vector<Tool> tools;
    std::vector<Tool> watcher_tools{};   // A program can be graded without these.
    std::vector<Tool> fallback_tools{};  // For what its own tools refuse.
    int milliseconds;                    // The default time limit for one input.

    std::vector<std::string> extensions;
    std::vector<std::string> header_extensions{};
    std::vector<std::string> telltales;  // Text that gives it away in a file of any other name.
    Syntax syntax;
    std::string entry_point;  // The function that a program starts in. Empty if any file can start.
    // Whether one file includes, imports or mentions another, whose text may be unknown and empty.
    bool (*uses)(const Source& user, const Source& other);
    bool links_unnamed_files = false;  // Whether a file can be needed that no other uses.
    std::string scope_separator = ".";
    Source starter;  // For a handout. TASK stands for what to do.
    FunctionStarter function_starter{};
    std::string known_good;  // A program that copies a number from its input to its output.
    std::vector<std::string> file_openers;   // What comes before the name of a file that is opened.
    std::vector<std::string> writing_words;  // In that line, if the file is for writing.
    std::vector<std::string> redirecting_words;  // If it replaces standard input or output.
    std::string standard_input;

    Build build;
    BuildCaller build_caller;
    void (*set_up_for)(const Judge&, Program&) = nullptr;  // A build for the watcher keeps this.
    std::vector<Breach> (*breaches)(const Judge&, const Program&, const Passes&) = nullptr;
    Rebuild build_sanitized = nullptr;
    bool (*sanitizer_objected)(const Outcome&) = nullptr;
    Job (*with_line_numbers)(Job) = [](Job job) { return job; };  // In its report of a crash.
    Rebuild build_watched = nullptr;  // Its job runs batches: see docs/watcher.md.
    const Bench* bench;

    Complaint (*compile_error)(const Program&);
    std::vector<Warning> (*warnings)(const Program&) = nullptr;
    // Nothing if what the program wrote to stderr is no report of a crash.
    std::optional<Complaint> (*crash)(const Lines& err, const Program&);
    std::vector<std::string> out_of_memory;  // What its runtime says then.
    // The cure, if the source shows why output would never leave the program. Otherwise empty.
    Sentence (*held_back_output)(const Program&) = nullptr;

    // Set if an exercise needs more of the machine than a program does.
    Program (*build_known_good_exercise)(Sandbox&, const Limits&) = nullptr;
    // Set if the build of an exercise leaves warnings out.
    std::string (*exercise_warnings)(const Source&, Sandbox&) = nullptr;
    // Why code does not fit an exercise's driver, or its own main, where the compiler's words help
    // no beginner. What is empty adds nothing.
    Complaint (*misfit_with_driver)(const Program&) = nullptr;
    Sentence (*misfit_with_own_main)(const Program&) = nullptr;
};

// Each is defined in the file of its language.
const Language& cpp_language();
const Language& c_language();
const Language& java_language();
const Language& python_language();
const Bench& cpp_bench();
const Bench& java_bench();
const Bench& python_bench();

const std::vector<const Language*>& languages();

// "C++, C, Java or Python".
Sentence any_language();

// A line "package:file" for each tool, as tools/setup.sh takes them.
std::string package_list(const std::vector<const Language*>& chosen = languages());

// Both return null if none fits.
const Language* language_by_extension(const std::string& file_name);
const Language* language_of(const Source& source);

bool is_header_in(const Language& language, const std::string& file_name);
bool is_header(const std::string& file_name);

bool can_start(const Source& source, const Language& language);

// Changes when a tool that would build or run the file is installed, replaced or upgraded.
std::string toolchain_of(const Source& source);

}  // namespace kit2048
