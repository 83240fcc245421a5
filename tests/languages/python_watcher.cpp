#include "support/watched.hpp"

using namespace kit2048;

namespace {

std::string trace_of(const std::string& text, const std::string& settings = at_calls) {
    return replace_all(watched({"a.py", text}, settings).channel, "submission.py ", "");
}

const std::string doubling = R"(def double(rows, way):
    rows[0][0] *= 2
    return 7
board = [[2, 0], [0, 4]]
double(board, "L")
)";

}  // namespace

BOOST_AUTO_TEST_SUITE(python_watcher_tests)

BOOST_AUTO_TEST_CASE(it_writes_calls_and_the_values_that_change) {
    BOOST_TEST(trace_of(doubling) == R"(call 1 <module>
at 5
grid global board 2 2 2 0 0 4
call 1 double way=L
grid argument rows 2 2 2 0 0 4
at 3
grid argument rows 2 2 4 0 0 4
grid global board 2 2 4 0 0 4
return
at 5
return
end
)");
}

BOOST_AUTO_TEST_CASE(the_detail_names_the_line_that_made_a_change) {
    BOOST_TEST(contains(trace_of(doubling, at_every_line),
                        "at 2\ngrid argument rows 2 2 4 0 0 4\ngrid global board 2 2 4 0 0 4\n"));
}

BOOST_AUTO_TEST_CASE(a_correction_takes_the_place_of_a_functions_result) {
    const Source source{
        "a.py", "board = [[2, 2], [8, 8]]\ndef spoil(): board[0][0] = 64\nspoil()\nprint(board)\n"};
    BOOST_TEST(watched(source).out == "[[64, 2], [8, 8]]\n");
    BOOST_TEST(watched(source, correcting("spoil:2")).out == "[[4, 0], [8, 8]]\n");
}

BOOST_AUTO_TEST_CASE(it_finds_layers_and_members_without_running_the_students_code) {
    const std::string trace = trace_of(R"(class Tile:
    def __init__(self, value): self.value = value
    def __eq__(self, other): raise SystemExit
tiles = [[Tile(2), Tile(4)], [Tile(8), Tile(2**40)]]
layers = [[[0, 0, 0]] * 3, [[1, 2, 3]] * 3]
jagged = [[1, 2], [3]]
)");
    BOOST_TEST(contains(trace, "grid global tiles.value 2 2 2 4 8 -1\n"));
    BOOST_TEST(contains(trace, "grid global layers[1] 3 3 1 2 3 1 2 3 1 2 3\n"));
    BOOST_TEST(!contains(trace, "jagged"));
}

BOOST_AUTO_TEST_CASE(a_function_that_touches_no_grid_is_muted) {
    const std::string trace = trace_of("def f(i): pass\nfor i in range(300): f(i)\n");
    BOOST_TEST(contains(trace, "f i=199\n"));
    BOOST_TEST(!contains(trace, "f i=200\n"));
}

BOOST_AUTO_TEST_CASE(the_last_line_tells_how_the_program_ended) {
    BOOST_TEST(trace_of("def f(): exit()\nf()\n").ends_with("call 1 f\nat 1\nend\n"));
    BOOST_TEST(trace_of("def f(): 1 / 0\nf()\n").ends_with("call 1 f\nat 1\n"));
    BOOST_TEST(trace_of("while True: pass\n") == "call 1 <module>\ncut\n");
}

BOOST_AUTO_TEST_CASE(a_thread_is_traced_as_a_call) {
    BOOST_TEST(trace_of("import threading\ndef f(): pass\nthreading.Thread(target=f).start()\n") ==
               "call 1 <module>\nat 3\ncall 2 f\nat 2\nreturn\nat 3\nreturn\nend\n");
}

BOOST_AUTO_TEST_SUITE_END()
