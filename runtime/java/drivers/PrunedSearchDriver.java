import game.Move;
import game.Position;
import java.io.IOException;

public class PrunedSearchDriver {
    private static int played;

    public static void main(String[] arguments) throws IOException {
        Call.serve(call -> call.function.startsWith("budget=")
                ? withBudget(call) : new int[] {best(call, Integer.MAX_VALUE)});
    }

    /** The tile and the moves played, or nothing if they were too many. */
    private static int[] withBudget(Call call) {
        int budget = Integer.parseInt(call.function.split("=")[1]);
        try {
            int best = best(call, budget);
            return played > budget ? new int[0] : new int[] {best, played};
        } catch (Call.Stop stop) {
            return new int[0];
        }
    }

    private static int best(Call call, int budget) {
        played = 0;
        Move counting = (board, direction) -> {
            if (++played > budget) {
                throw new Call.Stop();
            }
            return TileWalk.tileWalk(board, direction);
        };
        return PrunedSearch.bestPruned(new Position(call.board(), counting), call.moves());
    }
}
