import game.Direction;
import game.Move;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;

/** Its argument is the kit's player, which plays the right and the wrong moves. */
public class PropertiesDriver {
    private static final Map<String, int[]> PLAYED = new HashMap<>();
    private static Process player;
    private static BufferedReader replies;

    public static void main(String[] arguments) throws IOException {
        player = new ProcessBuilder(arguments[0]).start();
        replies = new BufferedReader(new InputStreamReader(player.getInputStream()));
        Call.serve(call -> new int[] {holds(call) ? 1 : 0});
        player.getOutputStream().close();
    }

    private static boolean holds(Call call) {
        String[] names = call.function.split("/", 2);
        Move move = (board, direction) -> play(names[1], board, direction);
        Direction direction = call.direction();
        return switch (names[0]) {
            case "conserves_sum" -> Properties.conservesSum(move, call.board(), direction);
            case "leaves_no_gaps" -> Properties.leavesNoGaps(move, call.board(), direction);
            case "merges_once" -> Properties.mergesOnce(move, call.board(), direction);
            default -> Properties.rotationInvariant(move, call.board(), direction);
        };
    }

    private static int[][] play(String name, int[][] board, Direction direction) {
        String call = new StringBuilder(name).append(' ').append(direction.ordinal()).append(" -1 ")
                .append(board.length).append(Call.lineOf(Call.cellsOf(board))).toString();
        return Call.boardOf(PLAYED.computeIfAbsent(call, PropertiesDriver::ask), 0, board.length);
    }

    private static int[] ask(String call) {
        try {
            player.getOutputStream().write(call.getBytes());
            player.getOutputStream().flush();
            return new Call(replies.readLine()).numbers;
        } catch (IOException broken) {
            throw new UncheckedIOException(broken);
        }
    }
}
