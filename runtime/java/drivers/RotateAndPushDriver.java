import game.Boards;
import game.Direction;
import java.io.IOException;

public class RotateAndPushDriver {
    public static void main(String[] arguments) throws IOException {
        Call.serve(call -> {
            PushDown.hasOddRule = call.function.equals("with_odd_rule");
            return Call.cellsOf(RotateAndPush.rotateAndPush(call.board(), call.direction()));
        });
    }
}

/** In place of the real one. */
class PushDown {
    static boolean hasOddRule;

    static int[][] pushDown(int[][] board) {
        int n = board.length;
        int[][] moved = new int[n][n];
        for (int column = 0; column < n; column++) {
            int[] line = Boards.lineFromWall(board, Direction.DOWN, column);
            int[] merged = hasOddRule ? oddRule(line) : MergeLine.mergeLine(line);
            for (int i = 0; i < n; i++) {
                moved[n - 1 - i][column] = merged[i];
            }
        }
        return moved;
    }

    /** As in odd_rule.hpp. */
    private static int[] oddRule(int[] line) {
        int[] odd = new int[line.length];
        int filled = 0;
        for (int i = line.length - 1; i >= 0; i--) {
            if (line[i] != 0) {
                odd[filled++] = line[i] + 1;
            }
        }
        return odd;
    }
}
