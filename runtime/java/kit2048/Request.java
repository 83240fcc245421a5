package kit2048;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What the kit asks of one run: see docs/watcher.md. */
record Request(int size, int margin, long mostLooks, boolean isDetailed, int rock,
        Map<List<Integer>, Integer> merges, List<Correction> corrections) {
    /** A grid or a list, by its name in the trace. The argument's value is added to the layer. */
    record Slot(boolean isList, String scope, String name, String argument, int layer) {
        static Slot of(String[] words, int first) {
            return new Slot(words[first].equals("list"), words[first + 1], words[first + 2],
                    words[first + 3], Integer.parseInt(words[first + 4]));
        }
    }

    /** The caller is "-" for one at the function's return. The cells go a lane after a lane. */
    record Correction(String function, String caller, String[] facts, String remedy, Slot source,
            Slot target, int[] from, int[] to) {
        private static final int FIRST_CELL = 14;

        static Correction of(String[] words) {
            int[] from = new int[(words.length - FIRST_CELL) / 2];
            int[] to = new int[from.length];
            for (int i = 0; i < from.length; i++) {
                from[i] = Integer.parseInt(words[FIRST_CELL + 2 * i]);
                to[i] = Integer.parseInt(words[FIRST_CELL + 2 * i + 1]);
            }
            String[] facts = words[2].equals("-") ? new String[0] : words[2].split("&");
            return new Correction(words[0], words[1], facts, words[3], Slot.of(words, 4),
                    Slot.of(words, 9), from, to);
        }

        boolean isAtReturn() {
            return caller.equals("-");
        }
    }

    static Request of(String settings) {
        String[] parts = settings.split("\t");
        String[] numbers = parts[0].split(" ");
        String[] tiles = parts.length > 1 ? parts[1].split(" ") : new String[0];
        Map<List<Integer>, Integer> merges = new HashMap<>();
        for (int i = 0; i + 2 < tiles.length; i += 3) {
            merges.put(List.of(Integer.valueOf(tiles[i]), Integer.valueOf(tiles[i + 1])),
                    Integer.valueOf(tiles[i + 2]));
        }
        List<Correction> corrections = new ArrayList<>();
        for (int i = 2; i < parts.length; i++) {
            corrections.add(Correction.of(parts[i].split(" ")));
        }
        return new Request(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]),
                Long.parseLong(numbers[2]), numbers[3].equals("1"), Integer.parseInt(numbers[4]),
                merges, corrections);
    }
}
