// Correct for boj12100: recursion lists the sequences of moves, and a loop plays them.
import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Sequences {
    static int n;
    static int[][] board;
    static List<int[]> sequences = new ArrayList<>();

    static void choose(int[] ways, int count) {
        if (count == 5) {
            sequences.add(ways.clone());
            return;
        }
        for (int way = 0; way < 4; way++) {
            ways[count] = way;
            choose(ways, count + 1);
        }
    }

    static void move(int way) {
        int[][] moved = new int[n][n];
        int step = way % 2 == 0 ? 1 : -1;
        for (int line = 0; line < n; line++) {
            int to = step > 0 ? -1 : n;
            int waiting = 0;
            for (int from = to + step; from >= 0 && from < n; from += step) {
                int tile = way < 2 ? board[line][from] : board[from][line];
                if (tile == 0) {
                    continue;
                }
                if (tile == waiting) {
                    waiting = 0;
                } else {
                    waiting = tile;
                    to += step;
                }
                moved[way < 2 ? line : to][way < 2 ? to : line] += tile;
            }
        }
        board = moved;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] start = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            start[i / n][i % n] = in.nextInt();
        }
        choose(new int[5], 0);
        int best = 0;
        for (int[] ways : sequences) {
            board = start;
            for (int way : ways) {
                move(way);
            }
            for (int i = 0; i < n * n; i++) {
                best = Math.max(best, board[i / n][i % n]);
            }
        }
        System.out.println(best);
    }
}
