#include "diagnose/local_file.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnose/confirmation.hpp"
#include "diagnose/repair/code.hpp"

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

// A statement that only redirects goes. Any other opens the standard stream in place of the file.
std::string without_file(const Code& code, const Opening& opening) {
    for (const NodePlace& place : code.places) {
        const Node& node = *place.node;
        if (opening.redirects && node.part == Part::simple &&
            mentions(code.text_of(node), opening.file) &&
            line_at(code.source.text, node.begin) == opening.line) {
            return applied(code, {{&node, Where::instead, ""}}, true);
        }
    }
    return replace_all(code.source.text, opening.file,
                       opening.is_for_writing ? "/proc/self/fd/1" : "/proc/self/fd/0");
}

Slip with_standard_streams(Slip slip, const Contestant& contestant,
                           const std::vector<Opening>& openings) {
    Program program = contestant.program;
    for (const Opening& opening : openings) {
        const Code code(contestant.sandbox, program, opening.source);
        slip.locations.push_back({code.source.name, opening.line, code.function_at(opening.line),
                                  say("this opens {file}", {{"file", in_quotes(opening.file)}}), "",
                                  Proof::replay});
        program.files[opening.source].source.text = without_file(code, opening);
    }
    Contestant mended = rebuilt_from(sources_of(program), contestant, contestant.sandbox);
    if (mended.program.compilation.succeeded()) {
        mended.leniency.is_edited = true;
        slip.beneath.emplace(mended);
    } else {
        slip.locations.clear();
    }
    return slip;
}

}  // namespace

std::optional<Slip> uses_local_file(const Contestant& contestant,
                                    const std::vector<Attempt>& attempts) {
    const bool ignores_input = std::ranges::all_of(attempts, [&](const Attempt& attempt) {
        return attempt.outcome.out == attempts.front().outcome.out;
    });
    const std::vector<Opening> openings = openings_in(contestant.program);
    if (!ignores_input || openings.empty() || contestant.leniency.is_edited) {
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
    return with_standard_streams(
        {"uses_local_file", say("opens the file {file}", facts), say(advice, facts)}, contestant,
        openings);
}

}  // namespace kit2048
