// Chapter 1: merge a line.        Read it with: kit2048 read 1
public class MergeLine {
    // Returns the line after its tiles slide and merge towards index 0.
    // 0 is a gap. The result is as long as `line`.
    //
    //     {2, 0, 2, 4}  becomes  {4, 4, 0, 0}
    public static int[] mergeLine(int[] line) {
        // TODO: slide and merge the tiles.
        return line;
    }
}
