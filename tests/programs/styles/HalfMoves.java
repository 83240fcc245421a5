// Correct for boj12100: the recursion itself slides, merges and slides a deep copy.
import java.util.Scanner;

public class HalfMoves {
    static int n;
    static int best;

    static int[][] copy(int[][] board) {
        int[][] result = new int[n][];
        for (int r = 0; r < n; r++) {
            result[r] = board[r].clone();
        }
        return result;
    }

    static void slide(int[][] board, int way) {
        for (int line = 0; line < n; line++) {
            int to = way % 2 == 0 ? 0 : n - 1;
            int step = way % 2 == 0 ? 1 : -1;
            for (int from = to; from >= 0 && from < n; from += step) {
                int tile = board[way < 2 ? line : from][way < 2 ? from : line];
                if (tile != 0) {
                    board[way < 2 ? line : from][way < 2 ? from : line] = 0;
                    board[way < 2 ? line : to][way < 2 ? to : line] = tile;
                    to += step;
                }
            }
        }
    }

    static void merge(int[][] board, int way) {
        int step = way % 2 == 0 ? 1 : -1;
        for (int i = 0; i < n * n; i++) {
            int cell = step > 0 ? i : n * n - 1 - i;
            int r = cell / n + (way < 2 ? 0 : step);
            int c = cell % n + (way < 2 ? step : 0);
            if (r >= 0 && r < n && c >= 0 && c < n && board[r][c] == board[cell / n][cell % n]) {
                board[cell / n][cell % n] *= 2;
                board[r][c] = 0;
            }
        }
    }

    static void search(int[][] board, int depth) {
        if (depth == 5) {
            for (int i = 0; i < n * n; i++) {
                best = Math.max(best, board[i / n][i % n]);
            }
            return;
        }
        for (int way = 0; way < 4; way++) {
            int[][] next = copy(board);
            slide(next, way);
            merge(next, way);
            slide(next, way);
            search(next, depth + 1);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[][] board = new int[n][n];
        for (int i = 0; i < n * n; i++) {
            board[i / n][i % n] = in.nextInt();
        }
        search(board, 0);
        System.out.println(best);
    }
}
