// 2048 (Easy): the largest tile within five moves, by depth-first search.
// To hand it in to a judge, rename the class to Main.
import java.util.Scanner;

public class Boj12100 {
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

    /** A turned board has the same answer, so nothing is turned back. */
    static int bestDepthFirst(int[][] board, int moves) {
        int best = largestTile(board);
        if (moves == 0) {
            return best;
        }
        for (int turn = 0; turn < 4; turn++) {
            best = Math.max(best, bestDepthFirst(pushDown(board), moves - 1));
            board = rotateClockwise(board);
        }
        return best;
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
        System.out.println(bestDepthFirst(readBoard(in, n), 5));
    }
}
