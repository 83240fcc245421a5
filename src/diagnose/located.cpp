#include "diagnose/located.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "diagnose/naming.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "watch/watch.hpp"

namespace kit2048 {
namespace {

// In the student's own files, each line once. Any other place is a library's, or made up.
std::vector<Location> in_sources(const std::vector<Location>& locations, const Program& program) {
    std::vector<Location> known;
    for (Location location : locations) {
        const auto file = std::ranges::find_if(program.files, [&](const ProgramFile& each) {
            return name_in_trace(each.source.name) == location.file || program.files.size() == 1;
        });
        const Lines lines = file != program.files.end() ? lines_of(file->source.text) : Lines();
        location.line = std::max(location.line, 1);
        const auto is_same = [&](const Location& other) {
            return other.line == location.line && other.function == location.function;
        };
        if (location.line <= std::ssize(lines) && std::ranges::none_of(known, is_same)) {
            const std::string_view code = lines[location.line - 1];
            location.file = file->source.name;
            location.code =
                excerpt(code.substr(std::min(code.find_first_not_of(" \t"), code.size())), 160);
            known.push_back(location);
        }
    }
    return known;
}

// The grade stands, whatever becomes of the watcher, and whatever a program writes into its trace.
std::optional<Lead> lead_on(const Contestant& contestant, const Mistake* named,
                            const std::vector<Observation>& failures) {
    try {
        return failures.empty() ? std::nullopt : Watcher(contestant).find_lead(failures, named);
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception&) {
        return std::nullopt;
    }
}

// A wrong move is seen as it is made. But a count, a copy or a score can be mended at either end
// of a call, so with two such places the headline names both.
Sentence headline_of(const Lead& lead, const Sentence& mistake) {
    const auto place = [](const Location& at) {
        const std::vector<Argument> facts{{"function", at.function}, {"line", at.line}};
        return at.is_top_level() ? say("the top-level code (line {line})", facts)
                                 : say("{function} (line {line})", facts);
    };
    const Location& first = lead.locations.front();
    const auto other = std::ranges::find_if(
        lead.locations, [&](const Location& each) { return each.function != first.function; });
    const Sentence where =
        lead.cause == Cause::move || other == lead.locations.end()
            ? place(first)
            : say("{place} or {other}", {{"place", place(first)}, {"other", place(*other)}});
    return !mistake.empty() && (lead.cause == Cause::move || lead.fault.empty())
               ? say("in {place}, {mistake}", {{"place", where}, {"mistake", mistake}})
               : say("{place} {fault}", {{"place", where}, {"fault", lead.fault}});
}

Diagnosis with_lead(Diagnosis diagnosis, const Lead& lead) {
    // Seen move by move, a fault is surer than from the answers alone.
    const bool name_holds = diagnosis.mistake && (find_mistake(*diagnosis.mistake).cause ==
                                                  Cause::move) == (lead.cause == Cause::move);
    if (lead.mistake != nullptr) {
        diagnosis = named_after(*lead.mistake, diagnosis);
    } else if (!name_holds) {
        diagnosis.mistake.reset();
        diagnosis.explanation = {};
    }
    diagnosis.headline = headline_of(lead, diagnosis.mistake ? diagnosis.headline : Sentence());
    diagnosis.cause = lead.cause;
    diagnosis.locations = lead.locations;
    diagnosis.scene = lead.scene;
    diagnosis.replay = lead.replay;
    diagnosis.findings.insert(diagnosis.findings.begin(), lead.findings.begin(),
                              lead.findings.end());
    std::erase_if(diagnosis.findings, std::mem_fn(&Sentence::empty));
    return diagnosis;
}

}  // namespace

Diagnosis located(Diagnosis diagnosis, const Contestant& contestant, const Observation& example,
                  const std::vector<Observation>& observations) {
    std::vector<Observation> failures{example};
    std::ranges::copy_if(observations, std::back_inserter(failures), &Observation::failed);
    std::erase_if(failures, [](const Observation& seen) { return !seen.actual; });
    const Mistake* const named = diagnosis.mistake ? &find_mistake(*diagnosis.mistake) : nullptr;
    std::optional<Lead> lead = lead_on(contestant, named, failures);
    if (lead) {
        lead->locations = in_sources(lead->locations, contestant.program);
    }
    if (lead && !lead->locations.empty()) {
        return with_lead(diagnosis, *lead);
    }
    if (named != nullptr) {
        diagnosis.cause = named->cause;
    }
    diagnosis.findings.push_back(
        say("The kit cannot tell, from the boards that it saw inside your program, where it goes "
            "wrong."));
    return diagnosis;
}

std::vector<Sentence> checklist_for(const Problem& problem) {
    return {problem.moves ? say("Check that one move of 2 2 4 4 4 gives 4 8 4 in each direction, "
                                "that each branch has its own copy of the board, that "
                                "every sequence of {moves} moves is played, and that every cell is "
                                "scored, on a board that cannot move too.",
                                {{"moves", *problem.moves}})
                          : say("Check that one move of 2 2 4 4 4 gives 4 8 4 in each direction, "
                                "that each direction is read as the statement gives it, "
                                "that nothing is left over from another line or case, and that the "
                                "output has just the statement's form."),
            say("Next, save the input below as case.txt, and run: kit2048 grade FILE --problem "
                "{id} --input case.txt --watch",
                {{"id", problem.id}})};
}

}  // namespace kit2048
