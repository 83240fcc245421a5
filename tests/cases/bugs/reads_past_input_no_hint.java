// A leftover loop for playing by hand asks for keys after the input has ended.
import java.util.Scanner;

public class Main {
    static int size;

    static int[][] turnAndShove(int[][] grid, boolean shove) {
        int[][] out = new int[size][size];
        for (int r = 0; r < size; r++) {
            int used = 0, open = 0;
            for (int c = 0; c < size; c++) {
                int tile = grid[size - 1 - c][r];
                if (!shove) out[r][c] = tile;
                else if (tile != 0 && tile == open) { out[r][used - 1] *= 2; open = 0; }
                else if (tile != 0) out[r][used++] = open = tile;
            }
        }
        return out;
    }

    static int explore(int[][] grid, int left) {
        int best = 0;
        for (int[] row : grid) for (int tile : row) best = Math.max(best, tile);
        for (int way = 0; way < 4 && left > 0; way++) {
            best = Math.max(best, explore(turnAndShove(grid, true), left - 1));
            grid = turnAndShove(grid, false);
        }
        return best;
    }

    static void playByHand(int[][] grid) {
        Scanner keys = new Scanner(System.in);
        while (keys.nextInt() != 0) grid = turnAndShove(grid, true);
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        size = in.nextInt();
        int[][] grid = new int[size][size];
        for (int[] row : grid) for (int c = 0; c < size; c++) row[c] = in.nextInt();
        playByHand(grid);
        System.out.println(explore(grid, 5));
    }
}
// Expect boj12100: - playByHand:33 repair
