#include "diagnose/local_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "languages/project.hpp"

namespace kit2048 {
namespace {

struct Opening {
    std::size_t source;
    int line;
    std::string file;
    bool is_for_writing;
    bool redirects;  // It takes the place of standard input or output.
};

bool mentions_any(std::string_view line, const std::vector<std::string>& parts) {
    return std::ranges::any_of(parts,
                               [&](const std::string& part) { return mentions(line, part); });
}

std::optional<std::string> file_opened_in(std::string_view line, const Language& language) {
    for (const std::string& call : language.file_openers) {
        const Lines pieces = split(line.substr(std::min(line.find(call), line.size())), "\"'");
        if (pieces.size() > 2 && !pieces[1].starts_with("/dev/") && pieces[1].size() > 2) {
            return std::string(pieces[1]);
        }
    }
    return std::nullopt;
}

std::vector<Opening> openings_in(const Program& program) {
    std::vector<Opening> openings;
    for (std::size_t source = 0; source < program.files.size(); ++source) {
        const std::string code =
            without_comments(program.files[source].source.text, program.language->syntax, true);
        int number = 0;
        for (const std::string_view line : lines_of(code)) {
            ++number;
            if (const auto file = file_opened_in(line, *program.language)) {
                const std::string call = replace_all(std::string(line), *file, "");
                openings.push_back({source, number, *file,
                                    mentions_any(call, program.language->writing_words),
                                    mentions_any(call, program.language->redirecting_words)});
            }
        }
    }
    return openings;
}

std::optional<Contestant> with_standard_streams(const Contestant& contestant,
                                                const std::vector<Opening>& openings) {
    const Program& program = contestant.program;
    std::vector<Source> sources = sources_of(program);
    for (const Opening& opening : openings) {
        std::string& text = sources[opening.source].text;
        text = replace_all(text, opening.file,
                           opening.is_for_writing ? "/proc/self/fd/1" : "/proc/self/fd/0");
    }
    Contestant mended{contestant.problem, contestant.sandbox,
                      build_project(contestant.sandbox, *program.language, sources, program.asked,
                                    contestant.problem.judge),
                      contestant.leniency};
    mended.leniency.reads_stdin_for_file = true;
    mended.program.files = program.files;  // Their lines are what a report quotes.
    return mended.program.compilation.succeeded() ? std::optional(mended) : std::nullopt;
}

}  // namespace

std::optional<Slip> uses_local_file(const Contestant& contestant,
                                    const std::vector<Attempt>& attempts) {
    const bool ignores_input = std::ranges::all_of(attempts, [&](const Attempt& attempt) {
        return attempt.outcome.out == attempts.front().outcome.out;
    });
    const std::vector<Opening> openings = openings_in(contestant.program);
    if (!ignores_input || openings.empty() || contestant.leniency.reads_stdin_for_file) {
        return std::nullopt;
    }
    const Opening& first = openings.front();
    const std::vector<Argument> facts{{"file", in_quotes(first.file)},
                                      {"line", first.line},
                                      {"stdin", contestant.program.language->standard_input}};
    const char* const advice =
        first.redirects ? phrase(
                              "A judge has no such file. Read from standard input and print to "
                              "standard output: remove line {line}, which opens {file}.")
        : first.is_for_writing ? phrase(
                                     "A judge does not look at files. Line {line} opens {file}: "
                                     "print to standard output there instead.")
                               : phrase(
                                     "A judge has no such file. Line {line} opens {file}: read "
                                     "{stdin} there instead.");
    return Slip{"uses_local_file", say("opens the file {file}", facts), say(advice, facts),
                with_standard_streams(contestant, openings)};
}

}  // namespace kit2048
