#include "support/watched.hpp"

using namespace kit2048;

namespace {

BatchResult watch(const std::string& text, const std::string& settings = at_calls) {
    return watched({"Main.java", text}, settings);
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
    const BatchResult outcome = watch(one_move);
    BOOST_TEST(outcome.out == "4");
    BOOST_TEST(outcome.channel == R"(call Main.java 9 main
grid global board 2 2 2 2 0 -1
at Main.java 10
call Main.java 4 move side=L
list argument row 7
at Main.java 7
grid global board 2 2 4 0 0 -1
return
end
)");
}

BOOST_AUTO_TEST_CASE(the_detail_names_the_line_of_each_change) {
    BOOST_TEST(contains(watch(one_move, at_every_line).channel, R"(list argument row 7
at Main.java 5
grid global board 2 2 4 2 0 -1
at Main.java 6
grid global board 2 2 4 0 0 -1
)"));
}

BOOST_AUTO_TEST_CASE(a_correction_takes_the_place_of_a_methods_result) {
    const std::string text = R"(public class Main {
    static int[][] board = {{2, 2}, {8, 8}};
    static void spoil() { board[0][0] = 64; }
    public static void main(String[] arguments) {
        spoil();
        System.out.print(java.util.Arrays.deepToString(board));
    }
})";
    BOOST_TEST(watch(text).out == "[[64, 2], [8, 8]]");
    BOOST_TEST(watch(text, correcting("spoil:3")).out == "[[4, 0], [8, 8]]");
}

BOOST_AUTO_TEST_CASE(it_finds_boards_of_many_shapes_in_a_thread) {
    const BatchResult outcome = watch(R"(import java.util.*;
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
    const BatchResult outcome = watch(R"(public class Main {
    static void idle(int i) { }
    public static void main(String[] arguments) {
        for (int i = 1; ; i++) idle(i);
    }
})");
    BOOST_TEST(outcome.channel.ends_with("idle i=200\nat Main.java 2\nreturn\ncut\n"));
}

BOOST_AUTO_TEST_CASE(only_a_caught_exception_counts_as_a_return) {
    const BatchResult outcome = watch(R"(public class Main {
    static void fail() { throw new IllegalStateException(); }
    public static void main(String[] arguments) {
        try { fail(); } catch (IllegalStateException expected) { }
        fail();
    }
})");
    BOOST_TEST(!outcome.has_ended_well);
    BOOST_TEST(outcome.channel.ends_with("return\nat Main.java 5\ncall Main.java 2 fail\n"));
}

BOOST_AUTO_TEST_SUITE_END()
