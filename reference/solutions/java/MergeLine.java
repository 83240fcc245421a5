/** Chapter 1: the line stack. */
public class MergeLine {
    public static int[] mergeLine(int[] line) {
        int[] stack = new int[line.length]; // What lies above the top is gaps already.
        int top = -1;
        boolean topIsMerged = false; // Only the top can merge next, so only its flag matters.
        for (int tile : line) {
            if (tile == 0) {
                continue;
            }
            if (top >= 0 && stack[top] == tile && !topIsMerged) {
                stack[top] *= 2;
                topIsMerged = true;
            } else {
                stack[++top] = tile;
                topIsMerged = false;
            }
        }
        return stack;
    }
}
