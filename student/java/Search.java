// Chapter 7: search five moves.        Read it with: kit2048 read 7
//
// Both return the largest tile that at most `moves` moves can leave on the board. `moves` is from
// 0 to 5. The kit supplies:
//
//     RotateAndPush.rotateAndPush(board, direction)    a new board, after one move
//     Boards.largestTile(board)                        its largest tile
//     Direction.values()                               an array of the four directions
import game.Boards;
import game.Direction;

public class Search {
    public static int bestOfEverySequence(int[][] board, int moves) {
        // TODO: play each sequence of directions, always starting from `board`.
        return 0;
    }

    public static int bestDepthFirst(int[][] board, int moves) {
        // TODO: play one move, and let a recursive call do the rest.
        return 0;
    }
}
