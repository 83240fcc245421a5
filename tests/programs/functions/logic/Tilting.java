package logic;

import java.util.ArrayList;
import java.util.List;

/** A move in place, and a line rule on lists. */
public final class Tilting {
    private Tilting() { }

    static List<Integer> merge(List<Integer> line) {
        List<Integer> merged = new ArrayList<>();
        int open = 0;
        for (int tile : line) {
            if (tile != 0 && tile == open) {
                merged.set(merged.size() - 1, 2 * tile);
                open = 0;
            } else if (tile != 0) {
                merged.add(tile);
                open = tile;
            }
        }
        return merged;
    }

    public static void tilt(int[][] board, Side side) {
        int last = board.length - 1;
        boolean isAcross = side == Side.WEST || side == Side.EAST;
        boolean isBackwards = side == Side.EAST || side == Side.SOUTH;
        for (int lane = 0; lane <= last; lane++) {
            List<Integer> line = new ArrayList<>();
            for (int depth = 0; depth <= last; depth++) {
                int place = isBackwards ? last - depth : depth;
                line.add(isAcross ? board[lane][place] : board[place][lane]);
            }
            line = merge(line);
            for (int depth = 0; depth <= last; depth++) {
                int place = isBackwards ? last - depth : depth;
                int tile = depth < line.size() ? line.get(depth) : 0;
                board[isAcross ? lane : place][isAcross ? place : lane] = tile;
            }
        }
    }
}
