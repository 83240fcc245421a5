#include "tools/lessons/figures.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "base/names.hpp"
#include "generator/boards.hpp"
#include "judge/form.hpp"
#include "lessons/examples/examples.hpp"
#include "reference/exercises.hpp"
#include "reference/methods.hpp"
#include "reference/mistakes/catalogue.hpp"
#include "reference/solver/solver.hpp"
#include "reference/symmetry.hpp"
#include "reference/vocabulary.hpp"
#include "tools/lessons/trees.hpp"

namespace kit2048 {
namespace {

using Panels = std::vector<Panel>;
using enum Direction;

Panel line_panel(const Sentence& label, const Line& line) {
    return {{label, {line}}, left};
}

Panels panels_of(const std::vector<Picture>& pictures) {
    Panels panels;
    for (const Picture& picture : pictures) {
        panels.push_back({picture});
    }
    return panels;
}

Panel marking(Panel panel, std::vector<int> cells) {
    panel.picture.marked = std::move(cells);
    panel.mark = Highlight::look_here;
    return panel;
}

const Variant& commonest(const std::string& mistake) {
    return find_mistake(mistake).variants.front();
}

// A figure of a mistake that it does not show would teach the wrong thing.
Panels right_and_wrong(const Panel& given, const Panel& right_one, Panel wrong_one) {
    wrong_one.picture = marked_against(wrong_one.picture, right_one.picture);
    if (wrong_one.picture.marked.empty()) {
        throw std::logic_error("a figure's board does not show its mistake");
    }
    return {given, right_one, wrong_one};
}

Figure line_mistake(const std::string& mistake, const Line& line) {
    const Board moved =
        commonest(mistake).move(board_with_line(line, static_cast<int>(line.size())), left);
    return {mistake, right_and_wrong(line_panel(say("given"), line),
                                     line_panel(say("correct"), merge_line(line)),
                                     line_panel(say("wrong"), rows_of(moved).front()))};
}

Panels wrong_board(const Board& board, Direction direction, const Board& wrong) {
    return right_and_wrong(
        {picture_of(joined({say("given"), move_form.ask({board, direction})}, ", "), board),
         direction},
        {picture_of(say("correct"), four_directions(board, direction))},
        {picture_of(say("wrong"), wrong)});
}

Figure move_mistake(const std::string& mistake, const Board& board, Direction direction) {
    return {mistake, wrong_board(board, direction, commonest(mistake).move(board, direction))};
}

Figure search_mistake(const std::string& mistake, const Board& board, int moves = 5) {
    const int right_answer = best_within(board, moves);
    const int wrong_answer = commonest(mistake).search(board, moves);
    if (right_answer == wrong_answer) {
        throw std::logic_error("the figure's board does not show " + mistake);
    }
    // An answer that is too large comes from a move too many.
    const bool is_too_large = wrong_answer > right_answer;
    const std::vector<Direction> win = shortest_win(board, is_too_large ? moves + 1 : moves);
    Figure figure{mistake, panels_of(pictures_of_moves(board, win))};
    Panel& last = figure.panels.back();
    last.picture = marking_tiles(last.picture, std::max(right_answer, wrong_answer));
    last.mark = is_too_large ? Highlight::wrong : Highlight::look_here;
    figure.panels.front().picture.label =
        say("best {best}, not {wrong}", {{"best", right_answer}, {"wrong", wrong_answer}});
    return figure;
}

// The stack after each tile, with its top marked if a merge made it.
Panels stack_steps(const Line& line) {
    Panels panels{line_panel(say("given"), line)};
    Line read;
    std::size_t height = 0;
    for (const int tile : tiles_of(line)) {
        read.push_back(tile);
        const Line stack = tiles_of(merge_line(read));
        const bool merged = std::exchange(height, stack.size()) == stack.size();
        const Panel panel =
            line_panel(say(merged ? phrase("read {tile}: merge") : phrase("read {tile}: push"),
                           {{"tile", tile}}),
                       stack);
        panels.push_back(merged ? marking(panel, {static_cast<int>(height) - 1}) : panel);
    }
    panels.push_back(line_panel(say("add the gaps"), merge_line(line)));
    return panels;
}

Panels four_moves(const Board& board) {
    Panels panels{{picture_of(say("given"), board)}};
    for (const Direction direction : all_directions) {
        panels.push_back(
            {picture_of(spoken(direction), four_directions(board, direction)), direction});
    }
    return panels;
}

// Each cell holds its index in the line that it is read into, from 1 so that none is a gap.
Panels reading_orders() {
    Panels panels;
    for (const Direction direction : all_directions) {
        const Move numbering = move_by([](const Line&) { return Line{1, 2, 3}; });
        panels.push_back(
            {picture_of(spoken(direction), numbering(Board(3), direction)), direction});
    }
    return panels;
}

Panels quarter_turns(const Board& board, Direction wall, int turns) {
    Panels panels;
    for (int turn = 0; turn <= turns; ++turn) {
        const Direction now = oriented(wall, turn % 4);
        panels.push_back({picture_of(say_counted(turn, "{count} turn: {wall}",
                                                 "{count} turns: {wall}", {{"wall", spoken(now)}}),
                                     oriented(board, turn % 4)),
                          now});
    }
    return panels;
}

Panels turning(const Board& board, Direction direction) {
    Panels panels = panels_of(pictures_of_turning(board, direction));
    panels[0].wall = panels[3].wall = direction;
    panels[1].wall = panels[2].wall = down;
    return panels;
}

// The line after each tile has walked, with the cell where it ended marked.
Panels walk_steps(const Line& line) {
    Panels panels{line_panel(say("given"), line)};
    for (auto walker = line.begin(); walker != line.end(); ++walker) {
        if (*walker != 0) {
            Line now = merge_line(Line(line.begin(), walker + 1));
            const int end = static_cast<int>(tiles_of(now).size()) - 1;
            now.insert(now.end(), walker + 1, line.end());
            panels.push_back(marking(
                line_panel(say("cell {number} walks", {{"number", walker - line.begin()}}), now),
                {end}));
        }
    }
    return panels;
}

Panels two_ways_round(const Board& board) {
    const Board moved = four_directions(board, left);
    const Board turned = rotate_clockwise(board);
    return {{picture_of(say("given"), board), left},
            {picture_of(say("move left"), moved), left},
            {picture_of(say("then turn"), rotate_clockwise(moved)), up},
            {picture_of(say("or: turn"), turned), up},
            {picture_of(say("then move up"), four_directions(turned, up)), up}};
}

Panels scored_moves(const Board& board, const std::vector<Direction>& moves) {
    Panels panels{{picture_of(say("given"), board)}};
    Played now{board};
    for (const Direction direction : moves) {
        now.score += make_move({}, now.board, direction);
        const Sentence label = say("{direction}: score {score}",
                                   {{"direction", spoken(direction)}, {"score", now.score}});
        panels.push_back({picture_of(label, now.board), direction});
    }
    return panels;
}

Figure variant_mistake(const std::string& mistake, const Rules& rules, const Line& line) {
    const Mistake& known = find_named(catalogue({rules}), &Mistake::id, "mistake", mistake);
    const Board moved = known.variants.front().move(Board(std::vector<Line>{line}), left);
    return {mistake, right_and_wrong(line_panel(say("given"), line),
                                     line_panel(say("correct"), merged_line(rules, line)),
                                     line_panel(say("wrong"), rows_of(moved).front()))};
}

}  // namespace

Picture marking_tiles(Picture picture, int tile) {
    const Board board(picture.rows);
    for (int cell = 0; cell < std::ssize(board.cells()); ++cell) {
        if (board.cells()[cell] == tile) {
            picture.marked.push_back(cell);
        }
    }
    return picture;
}

std::vector<Figure> figures() {
    const Board sample{{2, 2, 4}, {0, 4, 4}, {2, 0, 8}};
    const Board distinct{{2, 4, 8}, {16, 32, 64}, {128, 256, 512}};
    const Board corner{{2, 4}, {0, 8}};
    const Board pairs{{2, 2}, {4, 4}};
    const Board patient{{2, 2, 4}, {2, 2, 2}, {0, 16, 4}};
    const Board lopsided{{2, 4}, {8, 8}};
    const Board root{{2, 0}, {2, 4}};
    const Board wide{{2, 4, 8}, {16, 32, 64}};
    const Line first_line{2, 0, 2, 8, 0};
    return {
        {"one_line",
         {line_panel(say("before"), first_line), line_panel(say("after"), merge_line(first_line))}},
        {"slide",
         {line_panel(say("before"), first_line),
          line_panel(say("after slide"), examples::slide(first_line))}},
        {.name = "stack", .panels = stack_steps({2, 2, 4, 4, 4}), .moves_as = "stack"},
        line_mistake("merges_twice", {2, 2, 4}),
        line_mistake("one_merge_per_line", {2, 2, 4, 4}),
        line_mistake("merges_far_pair", {2, 2, 2}),
        line_mistake("no_merge_across_gap", {2, 0, 2}),
        line_mistake("leaves_gap", {2, 2, 8}),
        line_mistake("leaves_old_tiles", {2, 2, 8}),
        line_mistake("never_slides", {0, 2, 4}),
        line_mistake("loses_tile", {2, 4, 8}),
        line_mistake("keeps_merged_tile", {2, 2, 8}),
        line_mistake("skips_a_pair", {2, 4, 4}),
        line_mistake("merges_round_the_edge", {2, 8, 2}),

        {"four_moves", four_moves(sample)},
        {"reading_orders", reading_orders()},
        {"one_column",
         {marking({picture_of(say("given"), sample), down}, {2, 5, 8}),
          line_panel(say("read"), line_from_wall(sample, down, 2)),
          line_panel(say("merged"), merge_line(line_from_wall(sample, down, 2))),
          marking({picture_of(say("written back"), move_down(sample)), down}, {2, 5, 8})}},
        move_mistake("skips_edge_line", pairs, left),
        move_mistake("missing_direction", pairs, left),
        {"swapped_directions", wrong_board(corner, down, move_up(corner))},

        {"quarter_turn",
         {marking({picture_of(say("given"), distinct)}, {0, 1, 2}),
          marking({picture_of(say("turned"), rotate_clockwise(distinct))}, {2, 5, 8})}},
        {"mirror",
         {marking({picture_of(say("given"), distinct)}, {0, 3, 6}),
          marking({picture_of(say("mirrored"), mirrored(distinct))}, {2, 5, 8})}},
        {"wrong_turns",
         panels_of({picture_of(say("given"), corner),
                    picture_of(say("clockwise"), rotate_clockwise(corner)),
                    picture_of(say("anticlockwise"), oriented(corner, 3)),
                    picture_of(say("transposed"), mirrored(rotate_clockwise(corner)))})},
        {"in_place",
         right_and_wrong({picture_of(say("given"), distinct)},
                         {picture_of(say("correct"), rotate_clockwise(distinct))},
                         {picture_of(say("in place"), examples::turn_in_place(distinct))})},

        {"one_character", wrong_board(pairs, right, examples::move_right(pairs))},
        {"one_character_of_a_slice", wrong_board(lopsided, right, mirrored(move_left(lopsided)))},
        {.name = "turn_push_turn", .panels = turning(sample, right), .moves_as = "turn"},
        {"turns_of_the_wall", quarter_turns(sample, left, 3)},
        move_mistake("not_turned_back", {{2, 2}, {0, 8}}, right),

        {.name = "walk", .panels = walk_steps({0, 2, 2, 0, 4, 4}), .moves_as = "walk"},
        {"walk_order", right_and_wrong(line_panel(say("given"), {0, 2, 4}),
                                       line_panel(say("wall first"), merge_line({0, 2, 4})),
                                       line_panel(say("far end first"),
                                                  examples::walk_far_end_first({0, 2, 4})))},
        move_mistake("stale_merge_flags", pairs, left),

        {"two_ways_round", two_ways_round(sample)},

        {"winning_moves", panels_of(pictures_of_moves(patient, shortest_win(patient, 5)))},
        search_tree("search_tree", root, {.skips_idle_moves = false, .uses_bound = false}),
        search_mistake("too_few_moves", {{0, 0, 4}, {4, 16, 2}, {16, 8, 32}}),
        search_mistake("too_many_moves", {{2, 4, 2}, {16, 0, 8}, {0, 0, 0}}),
        search_mistake("board_not_restored", {{0, 4, 2}, {0, 2, 4}, {0, 0, 4}}),
        search_mistake("greedy", {{0, 2}, {2, 4}}),
        search_mistake("never_repeats_direction", patient),
        search_mistake("scores_only_merges", {{16, 0}, {2, 2}}),
        search_mistake("scores_one_row", {{4, 2}, {2, 8}}),

        search_tree("cut_idle_moves", root, {.skips_idle_moves = true, .uses_bound = false}),
        search_tree("cut_by_the_bound", root, {.skips_idle_moves = false, .uses_bound = true}),
        search_mistake("scores_only_at_full_depth", {{2, 4}, {4, 2}}),
        search_mistake("bound_too_tight", {{0, 0, 0}, {2, 4, 0}, {4, 2, 4}}, 10),

        {"turned_rectangle",
         {marking({picture_of(say("given"), wide)}, {0, 1, 2}),
          marking({picture_of(say("turned"), oriented(wide, 1))}, {1, 3, 5})}},
        {"scored_moves", scored_moves({{2, 2, 4}, {0, 4, 4}}, {left, right, down})},
        variant_mistake("merges_across_rock", {.rock = -1}, {2, -1, 2, 4}),
        variant_mistake("rock_slides", {.rock = -1}, {0, 2, -1, 0, 4}),
        variant_mistake("merges_wrong_pairs", {.merge = Merge::fibonacci}, {1, 1, 5, 3}),
    };
}

}  // namespace kit2048
