// 2048 (Hard): the largest tile within ten moves, by a pruned search.
// To hand it in to a judge, rename the class to Main.
import java.util.Arrays;
import java.util.Scanner;

public class Boj12094 {
    static int[] mergeLine(int[] line) {
        int[] stack = new int[line.length]; // What lies above the top is gaps already.
        int top = -1;
        boolean topIsMerged = false; // Only the top can merge next, so only its flag matters.
        for (int tile : line) {
            if (tile == 0) {
                continue;
            }
            if (top >= 0 && stack[top] == tile && !topIsMerged) {
                stack[top] *= 2;
                topIsMerged = true;
            } else {
                stack[++top] = tile;
                topIsMerged = false;
            }
        }
        return stack;
    }

    static int[][] pushDown(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int column = 0; column < n; column++) {
            int[] line = new int[n];
            for (int i = 0; i < n; i++) {
                line[i] = board[n - 1 - i][column];
            }
            int[] merged = mergeLine(line);
            for (int i = 0; i < n; i++) {
                moved[n - 1 - i][column] = merged[i];
            }
        }
        return moved;
    }

    static int[][] rotateClockwise(int[][] board) {
        int n = board.length;
        int[][] turned = new int[n][n];
        for (int row = 0; row < n; row++) {
            for (int column = 0; column < n; column++) {
                turned[column][n - 1 - row] = board[row][column];
            }
        }
        return turned;
    }

    static int largestTile(int[][] board) {
        int largest = 0;
        for (int[] row : board) {
            for (int tile : row) {
                largest = Math.max(largest, tile);
            }
        }
        return largest;
    }

    /**
     * A move at most doubles a tile, so only tiles of at least target >> movesLeft can become
     * part of the target, and they must add up to it. This cuts all that the doubling bound cuts.
     */
    static boolean mayReach(int target, int[][] board, int movesLeft) {
        int sum = 0;
        for (int[] row : board) {
            for (int tile : row) {
                sum += tile >= (target >> movesLeft) ? tile : 0;
            }
        }
        return sum >= target;
    }

    /** A turned board has the same answer, so nothing is turned back. */
    static int improve(int best, int[][] board, int movesLeft) {
        best = Math.max(best, largestTile(board));
        // With no moves left, no tile counts towards the target, so the search ends.
        for (int turn = 0; turn < 4 && mayReach(2 * best, board, movesLeft); turn++) {
            int[][] pushed = pushDown(board);
            if (!Arrays.deepEquals(pushed, board)) {
                best = improve(best, pushed, movesLeft - 1);
            }
            board = rotateClockwise(board);
        }
        return best;
    }

    static int bestPruned(int[][] board, int moves) {
        return improve(0, board, moves);
    }

    static int[][] readBoard(Scanner in, int n) {
        int[][] board = new int[n][n];
        for (int[] row : board) {
            for (int column = 0; column < n; column++) {
                row[column] = in.nextInt();
            }
        }
        return board;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        System.out.println(bestPruned(readBoard(in, n), 10));
    }
}
