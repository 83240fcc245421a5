// Correct for super2048: each line is taken out, merged by a helper, and put back.
import java.util.Scanner;

public class LineHelper {
    static int[] mergeLine(int[] line) {
        int[] merged = new int[line.length];
        int filled = 0;
        int waiting = 0;
        for (int tile : line) {
            if (tile != 0 && tile == waiting) {
                merged[filled - 1] = 2 * tile;
                waiting = 0;
            } else if (tile != 0) {
                merged[filled++] = tile;
                waiting = tile;
            }
        }
        return merged;
    }

    static void move(int[][] board, String way) {
        int n = board.length;
        boolean sideways = way.equals("left") || way.equals("right");
        boolean backwards = way.equals("right") || way.equals("down");
        for (int k = 0; k < n; k++) {
            int[] line = new int[n];
            for (int i = 0; i < n; i++) {
                int place = backwards ? n - 1 - i : i;
                line[i] = sideways ? board[k][place] : board[place][k];
            }
            int[] merged = mergeLine(line);
            for (int i = 0; i < n; i++) {
                int place = backwards ? n - 1 - i : i;
                board[sideways ? k : place][sideways ? place : k] = merged[i];
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        StringBuilder out = new StringBuilder();
        int cases = in.nextInt();
        for (int t = 1; t <= cases; t++) {
            int n = in.nextInt();
            String way = in.next();
            int[][] board = new int[n][n];
            for (int i = 0; i < n * n; i++) {
                board[i / n][i % n] = in.nextInt();
            }
            move(board, way);
            out.append("Case #").append(t).append(":\n");
            for (int i = 0; i < n * n; i++) {
                out.append(board[i / n][i % n]).append(i % n == n - 1 ? '\n' : ' ');
            }
        }
        System.out.print(out);
    }
}
