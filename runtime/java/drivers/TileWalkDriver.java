import java.io.IOException;

public class TileWalkDriver {
    private static final int[] BORROWED = {-1, -1};

    public static void main(String[] arguments) throws IOException {
        Call.serve(call -> {
            try {
                return Call.cellsOf(TileWalk.tileWalk(call.board(), call.direction()));
            } catch (Call.Stop stop) {
                return BORROWED;
            }
        });
    }
}

/** In place of the real one, which every earlier move goes through. */
class MergeLine {
    static int[] mergeLine(int[] line) {
        throw new Call.Stop();
    }
}
