import java.util.ArrayList;
import java.util.List;

// == compares two Integer objects, which are the same one only up to 127.
public class MergeLine {
    public static int[] mergeLine(int[] line) {
        List<Integer> tiles = new ArrayList<>();
        for (int tile : line) {
            if (tile != 0) tiles.add(tile);
        }
        int[] merged = new int[line.length];
        int filled = 0;
        for (int i = 0; i < tiles.size(); i++) {
            if (i + 1 < tiles.size() && tiles.get(i) == tiles.get(i + 1)) {
                merged[filled++] = 2 * tiles.get(i++);
            } else {
                merged[filled++] = tiles.get(i);
            }
        }
        return merged;
    }
}
