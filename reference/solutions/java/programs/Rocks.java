// Rocks: the largest tile within three moves, by depth-first search.
import java.util.Arrays;
import java.util.Scanner;

public class Rocks {
    static final int ROCK = -1;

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

    /** Each stretch between rocks is a line of its own. */
    static int[] mergeBetweenRocks(int[] line) {
        int[] merged = line.clone();
        int start = 0;
        for (int end = 0; end <= line.length; end++) {
            if (end == line.length || line[end] == ROCK) {
                int[] stretch = mergeLine(Arrays.copyOfRange(line, start, end));
                System.arraycopy(stretch, 0, merged, start, stretch.length);
                start = end + 1;
            }
        }
        return merged;
    }

    static int[][] pushDown(int[][] board) {
        int rows = board.length;
        int columns = board[0].length;
        int[][] moved = new int[rows][columns];
        for (int column = 0; column < columns; column++) {
            int[] line = new int[rows];
            for (int i = 0; i < rows; i++) {
                line[i] = board[rows - 1 - i][column];
            }
            int[] merged = mergeBetweenRocks(line);
            for (int i = 0; i < rows; i++) {
                moved[rows - 1 - i][column] = merged[i];
            }
        }
        return moved;
    }

    static int[][] rotateClockwise(int[][] board) {
        int rows = board.length;
        int columns = board[0].length;
        int[][] turned = new int[columns][rows];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                turned[column][rows - 1 - row] = board[row][column];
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

    static int[][] readBoard(Scanner in, int rows, int columns) {
        int[][] board = new int[rows][columns];
        for (int[] row : board) {
            for (int column = 0; column < columns; column++) {
                row[column] = in.nextInt();
            }
        }
        return board;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int columns = in.nextInt();
        System.out.println(bestDepthFirst(readBoard(in, rows, columns), 3));
    }
}
