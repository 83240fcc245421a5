import java.io.IOException;

public class SearchDriver {
    public static void main(String[] arguments) throws IOException {
        Call.serve(call -> new int[] {best(call)});
    }

    private static int best(Call call) {
        return call.function.equals("best_depth_first")
                ? Search.bestDepthFirst(call.board(), call.moves())
                : Search.bestOfEverySequence(call.board(), call.moves());
    }
}
