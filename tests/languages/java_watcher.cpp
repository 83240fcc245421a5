#include "languages/language.hpp"
#include "support/test.hpp"

using namespace kit2048;

namespace {

Outcome watch(const std::string& text, const std::string& settings = "2 -1 0") {
    Sandbox sandbox(best_isolation());
    const Language& java = java_language();
    const Program plain =
        java.build(sandbox, {{.name = "Main.java", .text = text}}, {.milliseconds = 20'000});
    BOOST_TEST_REQUIRE(plain.compilation.succeeded(), plain.compilation.err);
    Program watched = java.build_watched(sandbox, plain);
    BOOST_TEST_REQUIRE(watched.compilation.succeeded(), watched.compilation.err);
    watched.job.environment.push_back("KIT2048_WATCH=" + settings);
    return sandbox.run(watched.job);
}

constexpr auto one_move = R"(package game;
public class Main {
    static long[][] board = {{2, 2}, {0, 1L << 40}};
    static int move(char side, int[] row) {
        board[0][0] = 4;
        board[0][1] = 0;
        return 4;
    }
    public static void main(String[] arguments) {
        System.out.print(move('L', new int[] {7}));
        System.out.close();
        System.exit(0);
    }
})";

}  // namespace

BOOST_AUTO_TEST_SUITE(java_watcher_tests)

BOOST_AUTO_TEST_CASE(it_writes_calls_and_what_they_change) {
    const Outcome outcome = watch(one_move);
    BOOST_TEST(outcome.out == "4");
    BOOST_TEST(outcome.channel == R"(call Main.java 9 main
grid global board 2 2 2 2 0 -1
at Main.java 10
call Main.java 4 move side=L
list argument row 7
at Main.java 7
grid global board 2 2 4 0 0 -1
return
number local return 4
end
)");
}

BOOST_AUTO_TEST_CASE(the_detail_names_the_line_of_each_change) {
    BOOST_TEST(contains(watch(one_move, "2 2 2").channel, R"(list argument row 7
detail
at Main.java 5
grid global board 2 2 4 2 0 -1
at Main.java 6
grid global board 2 2 4 0 0 -1
cut
)"));
}

BOOST_AUTO_TEST_CASE(it_finds_boards_of_many_shapes_in_a_thread) {
    const Outcome outcome = watch(R"(import java.util.*;
public class Main implements Runnable {
    record Tile(int value, boolean merged) { }
    static class Late { static int unused = 1; static { System.out.print("too early"); } }
    List<List<Integer>> rows = List.of(List.of(1, 2), List.of(3, 4));
    public void run() {
        Tile tile = new Tile(8, true);
        Tile[][] tiles = {{tile, null}, {tile, tile}};
        int[][][] layers = {{{1, 1, 1}, {2, 2, 2}, {3, 3, 3}}};
        int[][] jagged = {{1, 2}, {3}};
        Queue<int[][]> queue = new LinkedList<>(List.of(layers));
    }
    public static void main(String[] arguments) {
        new Thread(null, new Main(), "", 1 << 26).start();
    }
})");
    BOOST_TEST(outcome.out == "");
    BOOST_TEST(contains(outcome.channel, "6 run\ngrid argument this.rows 2 2 1 2 3 4\n"));
    BOOST_TEST(contains(outcome.channel, R"(at Main.java 12
grid local tiles.value 2 2 8 -1 8 8
grid local tiles.merged 2 2 1 -1 1 1
grid local layers[0] 3 3 1 1 1 2 2 2 3 3 3
return
at Main.java 15
return
end
)"));
}

BOOST_AUTO_TEST_CASE(an_idle_function_is_muted_and_an_endless_loop_is_cut) {
    const Outcome outcome = watch(R"(public class Main {
    static void idle(int i) { }
    public static void main(String[] arguments) {
        for (int i = 1; ; i++) idle(i);
    }
})");
    BOOST_TEST(outcome.channel.ends_with("idle i=200\nat Main.java 2\nreturn\ncut\n"));
}

BOOST_AUTO_TEST_CASE(only_a_caught_exception_counts_as_a_return) {
    const Outcome outcome = watch(R"(public class Main {
    static void fail() { throw new IllegalStateException(); }
    public static void main(String[] arguments) {
        try { fail(); } catch (IllegalStateException expected) { }
        fail();
    }
})");
    BOOST_TEST(outcome.code == 1);
    BOOST_TEST(outcome.channel.ends_with("return\nat Main.java 5\ncall Main.java 2 fail\n"));
}

BOOST_AUTO_TEST_SUITE_END()
