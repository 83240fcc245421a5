package homework;

import java.util.Arrays;
import java.util.Scanner;

/** Right: a flat array, and a start and a stride for each line. */
public final class Game {
    private static int n;

    private Game() {
    }

    private static int[] move(int[] cells, int direction) {
        int[] moved = new int[n * n];
        int stride = new int[] {1, n, -1, -n}[direction];
        for (int line = 0; line < n; line++) {
            int wall = new int[] {line * n, line, line * n + n - 1, n * n - n + line}[direction];
            int target = wall;
            for (int i = 0; i < n; i++) {
                int tile = cells[wall + i * stride];
                if (tile == 0) {
                    continue;
                }
                if (moved[target] == tile) {
                    moved[target] *= 2;
                    target += stride;
                } else {
                    target += moved[target] == 0 ? 0 : stride;
                    moved[target] = tile;
                }
            }
        }
        return moved;
    }

    private static int search(int[] cells, int depth) {
        if (depth == 5) {
            return Arrays.stream(cells).max().getAsInt();
        }
        int best = 0;
        for (int direction = 0; direction < 4; direction++) {
            best = Math.max(best, search(move(cells, direction), depth + 1));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int[] cells = new int[n * n];
        Arrays.setAll(cells, i -> in.nextInt());
        System.out.println(search(cells, 0));
    }
}
