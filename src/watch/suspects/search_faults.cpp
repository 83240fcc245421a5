#include "watch/suspects/search_faults.hpp"

#include <algorithm>

#include "reference/solver/solver.hpp"
#include "reference/vocabulary.hpp"
#include "watch/suspects/score_faults.hpp"
#include "watch/suspects/search_parts.hpp"

namespace kit2048 {
namespace {

Picture after_moves(const Descendant& descendant, const Lineage& lineage, const Boards& boards) {
    std::vector<Sentence> names;
    for (const Direction direction : moves_to(descendant, lineage)) {
        names.push_back(spoken(direction));
    }
    return picture_of(
        names.empty() ? say("given") : say("after {moves}", {{"moves", joined(names, ", ")}}),
        boards[descendant.board]);
}

// With the given board before it, unless that is the one.
std::vector<Picture> from_given(const Board& given, const Descendant& descendant,
                                const Picture& picture) {
    return descendant.moves == 0 ? std::vector{picture}
                                 : std::vector{picture_of(say("given"), given), picture};
}

const Descendant* earliest_with(int tile, const Lineage& lineage, const Boards& boards) {
    const Descendant* earliest = nullptr;
    for (const auto& [shape, descendant] : lineage) {
        if (largest_tile(boards[descendant.board]) == tile &&
            (earliest == nullptr || descendant.moves < earliest->moves)) {
            earliest = &descendant;
        }
    }
    return earliest;
}

Lead depth_lead(const Study& study, const Sentence& fault, const Scene& scene) {
    std::vector locations{searcher(study, say("decides how many moves are played"))};
    if (const auto entries = entries_of(study, 0);
        !entries.empty() && !entries.front()->arguments.empty()) {
        const Frame& entry = *entries.front();
        locations.push_back(location_of(
            *entry.caller->function,
            say("starts the count, with {call}", {{"call", call_text(entry)}}), entry.called_at));
    }
    return {Cause::search,
            fault,
            locations,
            scene,
            {joined({say("Count the moves on one path through the search, from its first call to "
                         "where it stops."),
                     see("counting-the-moves")}),
             say("The moves themselves look correct.")}};
}

// The program had this board in the recursion and made four moves from it, so it left none out.
std::optional<Lead> left_turned(Study& study, const Descendant& last, const Scene& scene) {
    Boards& boards = study.recording.boards;
    for (const Frame& node : study.recording.frames) {
        std::vector<const Step*> moves;
        for (const Frame* call : node.calls) {
            const Step* const step = node.run == 1 && makes_moves(call->function, study.roles)
                                         ? step_of(call, study.roles)
                                         : nullptr;
            if (step != nullptr && boards.shape(step->before) == boards.shape(last.board)) {
                moves.push_back(step);
            }
        }
        const auto is_turned = [&](const Step* step) {
            return step->before != moves.front()->before;
        };
        if (study.recursion.functions.contains(node.function) && moves.size() == 4 &&
            std::ranges::any_of(moves, is_turned)) {
            return Lead{
                Cause::state,
                say("tries four moves, but not all from the board as it lay"),
                {location_of(
                    *node.function,
                    say("the board is not always put back, or turned the same way, before this"),
                    (*std::ranges::find_if(moves, is_turned))->frame->called_at)},
                scene,
                {say("It was left turned between two moves, so one direction was played twice and "
                     "another never.")}};
        }
    }
    return std::nullopt;
}

std::optional<Lead> untried_move(Study& study, const Observation& failure, const Lineage& lineage) {
    Boards& boards = study.recording.boards;
    const int moves = study.moves;
    std::vector<const Descendant*> deepest_first;
    for (const auto& [shape, descendant] : lineage) {
        deepest_first.push_back(&descendant);
    }
    std::ranges::stable_sort(deepest_first, std::greater(), &Descendant::moves);
    for (const Descendant* last : deepest_first) {
        if (last->moves >= moves ||
            best_within(boards[last->board], moves - last->moves) != failure.expected.front()) {
            continue;
        }
        const Direction direction = shortest_win(boards[last->board], moves - last->moves).at(0);
        const std::vector<Argument> facts{{"direction", spoken(direction)},
                                          {"answer", failure.expected.front()}};
        Scene scene{say("On the way to {answer}, your program got as far as this board, and never "
                        "made the move {direction} from it:",
                        facts),
                    from_given(failure.item.board, *last, after_moves(*last, lineage, boards))};
        scene.pictures.push_back(
            picture_of(say("never tried: {direction}", facts),
                       boards[boards.result(Operation::move, last->board, direction)]));
        const int played = std::max(most_moves_in(lineage), most_moves_in(study.rich));
        if (played < moves && study.recording.runs.front().is_complete && played == last->moves) {
            return depth_lead(
                study,
                say_counted(played, "plays only {count} move of the {moves}",
                            "plays only {count} moves of the {moves}", {{"moves", moves}}),
                scene);
        }
        return left_turned(study, *last, scene)
            .value_or(Lead{Cause::search,
                           say("never tries a sequence that is needed"),
                           {chooser(study, *last)},
                           scene,
                           {joined({say("Look at the loop over the directions, and at whatever "
                                        "skips a move or leaves a branch."),
                                    see("every-sequence-means-every-sequence")}),
                            say("The moves that it does make look correct.")}});
    }
    return std::nullopt;
}

}  // namespace

Lead scoring_lead(const Study& study, const Observation& failure, const Descendant& holder,
                  Picture picture, bool is_given) {
    const Board& board = study.recording.boards[holder.board];
    const int cell =
        static_cast<int>(std::ranges::max_element(board.cells()) - board.cells().begin());
    picture.marked = {cell};
    const std::vector<Argument> facts{{"answer", failure.expected.front()},
                                      {"printed", failure.actual->front()},
                                      {"row", cell / board.size() + 1},
                                      {"column", cell % board.size() + 1},
                                      {"variable", name_of(*holder.first_held->variable)},
                                      {"call", call_text(*holder.first_held->frame)}};
    Lead lead{Cause::scoring,
              say("misses an answer that the search has made"),
              scorers(study, failure.expected.front()),
              Scene{say("In {call}, {variable} held the answer {answer}, in row {row} and column "
                        "{column} of this board. Your program printed {printed}.",
                        facts),
                    is_given ? std::vector{picture}
                             : std::vector{picture_of(say("given"), failure.item.board), picture}},
              {joined({say("Score every cell of every board that the search reaches, the first and "
                           "the last too."),
                       see("what-to-score")}),
               say("The moves look correct, and the search gets as far as the answer.")}};
    if (const auto seen = overwriters(study, failure.expected.front()); !seen.empty()) {
        lead.locations = seen;
        return lead;
    }
    // A scorer cannot miss what it is never shown.
    const bool is_withheld =
        !lead.locations.empty() &&
        is_never_shown(study, lead.locations.front(), failure.expected.front());
    lead.locations.insert(is_withheld ? lead.locations.begin() : lead.locations.end(),
                          searcher(study, say("decides which boards are scored")));
    if (is_given) {
        const bool comes_first =
            scores_as_it_merges(study, lead.locations.front()) ||
            (study.named != nullptr && study.named->id == "scores_only_merges");
        lead.locations.insert(
            comes_first ? lead.locations.begin() : lead.locations.end(),
            location_of(*holder.first_held->frame->function,
                        say("has the answer in the given board already"), holder.first_held->line));
    }
    return lead;
}

std::optional<Lead> search_or_scoring(Study& study, const Observation& failure) {
    Boards& boards = study.recording.boards;
    const Run& run = study.recording.runs.at(1);
    const Lineage lineage = lineage_of(run, boards);
    const int moves = study.moves;
    const int printed = failure.actual->front();
    const Descendant* const answer = earliest_with(failure.expected.front(), lineage, boards);
    if (printed < failure.expected.front()) {
        // A search that prunes by a score that is too low leaves sequences out through no fault of
        // its own.
        if (auto lead = short_score(study)) {
            return lead;
        }
        if (answer != nullptr && answer->moves <= moves) {
            return scoring_lead(study, failure, *answer, after_moves(*answer, lineage, boards),
                                answer->moves == 0);
        }
        return run.is_complete ? untried_move(study, failure, lineage)
                               : std::nullopt;  // "Never" needs the whole trace.
    }
    const Descendant* const beyond = earliest_with(printed, lineage, boards);
    const int played = std::max(most_moves_in(lineage), most_moves_in(study.rich));
    // Half a move can look like one more, but not where each branch is known to be a whole one.
    if (beyond != nullptr || played > moves + (study.recursion.board != nullptr ? 0 : 1)) {
        const std::vector<Argument> facts{
            {"played", played}, {"moves", moves}, {"printed", printed}};
        const Scene scene = beyond == nullptr
                                ? Scene()
                                : Scene{say("Your program printed {printed}, a tile that takes "
                                            "more than {moves} moves to make:",
                                            facts),
                                        from_given(failure.item.board, *beyond,
                                                   after_moves(*beyond, lineage, boards))};
        const bool saw_all = run.is_complete && study.recording.runs.front().is_complete;
        return depth_lead(
            study,
            saw_all ? say("plays {played} moves, where {moves} are allowed", facts)
                    : say("plays at least {played} moves, where {moves} are allowed", facts),
            scene);
    }
    const bool was_ever_held = std::ranges::any_of(run.writes, [&](const Write& write) {
        return write.grid && std::ranges::count(boards[*write.grid].cells(), printed) > 0;
    });
    return answer != nullptr && run.is_complete && !was_ever_held
               ? std::optional(scoring_lead(study, failure, *answer,
                                            after_moves(*answer, lineage, boards),
                                            answer->moves == 0))
               : std::nullopt;
}

std::optional<Lead> lead_by_name(const Study& study, const Observation& failure) {
    if (study.named == nullptr || !study.recording.runs.front().has_held_input) {
        return std::nullopt;
    }
    Lead lead{study.named->cause, {}, {}};
    if (lead.cause == Cause::scoring) {
        lead.locations = scorers(study, failure.expected.front());
    } else if (lead.cause == Cause::search && !study.recursion.functions.empty()) {
        lead.locations = {searcher(study, say("decides which moves are tried"))};
    }
    lead.findings = {
        say("The mistake is known from the program's answers. The place is where it does that job; "
            "no wrong step was seen there.")};
    return lead;
}

}  // namespace kit2048
