// What a trace proposes, on traces that no program had to write.
#include "reference/methods.hpp"
#include "support/test.hpp"
#include "watch/experiments/watcher.hpp"
#include "watch/scenes.hpp"

using namespace kit2048;

namespace {

using Mover = std::function<Board(const Board&, Direction)>;

std::string global_line(const Board& board) {
    std::string line = fmt::format("grid global board {0} {0}", board.size());
    for (const int cell : board.cells()) {
        line += ' ' + std::to_string(cell);
    }
    return line + '\n';
}

// Of a search of two moves, in which play(way) moves a global board.
std::string search_trace(Board& board, int depth, const Mover& mover, bool restores) {
    std::string trace = fmt::format("call a.c 20 search depth={}\n", depth);
    const Board saved = board;
    for (int way = 0; way < 4 && depth < 2; ++way) {
        trace += fmt::format("at a.c 23\n{}call a.c 5 play way={}\n", global_line(board), way);
        board = mover(board, all_directions.at(way));
        trace += "at a.c 18\nreturn\n" + global_line(board) + "at a.c 24\n";
        trace += search_trace(board, depth + 1, mover, restores);
        board = restores ? saved : board;
    }
    return trace + "at a.c 27\nreturn\n";
}

struct Surveyed {
    explicit Surveyed(const Mover& mover, bool restores = true) {
        const Case item = rich_case(find_problem("boj12100"));
        Board board = item.board;
        const std::string start = "call a.c 30 main\n" + global_line(board) + "at a.c 33\n";
        add_run(recording, start + search_trace(board, 0, mover, restores) + "end\n", item);
        survey = survey_of(recording);
    }

    Recording recording;
    Survey survey;
};

Board moved_twice_upwards(const Board& board, Direction direction) {
    const Board once = four_directions(board, direction);
    return direction == Direction::up ? four_directions(once, direction) : once;
}

}  // namespace

BOOST_AUTO_TEST_SUITE(suspects_tests)

BOOST_AUTO_TEST_CASE(a_correct_search_has_no_suspect) {
    const Surveyed correct(four_directions);
    BOOST_TEST(correct.survey.lineups.empty());
    BOOST_TEST(correct.survey.roles.at({"a.c", 5, "play"}).is_exact_move());
}

BOOST_AUTO_TEST_CASE(a_wrong_move_is_suspected_and_drawn_beside_the_move_that_it_names) {
    const Surveyed wrong(moved_twice_upwards);
    const Suspect& suspect = wrong.survey.lineups.at(0).at(0);
    BOOST_TEST(suspect.function.name == "play");
    BOOST_TEST((suspect.cause == Cause::move));
    for (const WrongStep& step : suspect.steps) {
        BOOST_TEST((step.way.direction == Direction::up));
        BOOST_TEST((step.correct == four_directions(step.before, Direction::up)));
    }
    BOOST_TEST((scene_of(suspect, {}).direction == Direction::up));
}

BOOST_AUTO_TEST_CASE(a_board_that_is_not_put_back_is_no_fault_of_the_move) {
    const Surveyed shared(four_directions, false);
    BOOST_TEST_REQUIRE(!shared.survey.lineups.empty());
    for (const Lineup& lineup : shared.survey.lineups) {
        BOOST_TEST(lineup.at(0).function.name == "search");
        BOOST_TEST((lineup.at(0).cause == Cause::state));
    }
}

RC_BOOST_PROP(any_trace_is_read_into_a_tree_of_calls, ()) {
    const auto line = rc::gen::element<std::string>(
        "call a 1 f x=1", "call a", "return", "at a 2", "grid local b[1] 1 1 2",
        "grid global g 1 1 4", "grid local b 99999 99999 2", "list local l 2 x");
    std::string trace = "call a 1 main\n";
    for (const std::string& each : *rc::gen::container<std::vector<std::string>>(line)) {
        trace += each + '\n';
    }
    Recording recording;
    RC_ASSERT(!add_run(recording, trace, {.board = {{2}}, .moves = 5}).is_complete);
    for (const Frame& frame : recording.frames) {
        RC_ASSERT((frame.caller != nullptr ? frame.caller->entered : 0) < frame.entered);
    }
    for (const Lineup& lineup : survey_of(recording).lineups) {
        RC_ASSERT(!lineup.at(0).steps.empty());
    }
}

BOOST_AUTO_TEST_SUITE_END()
