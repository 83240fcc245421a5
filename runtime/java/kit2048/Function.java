package kit2048;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A method or constructor of the student's, and what its calls have done so far. */
final class Function {
    record Variable(String name, int slot, boolean isArgument) { }

    /** A place in a function, with the variables there that can hold a board. */
    record Site(int line, List<Variable> variables) { }

    private static final int CALLS_BEFORE_MUTING = 200;
    private static final int LONGEST_ARGUMENT = 12;

    final String file;
    final String name;
    /** As a correction spells it. */
    final String id;
    final Site entry;
    final List<Variable> parameters;
    final int slots;

    final Set<Function> callees = new HashSet<>();
    int calls;
    boolean touchesGrids;
    private boolean muted;

    Function(String file, String name, int line, List<Variable> parameters, int slots) {
        this.file = file;
        this.name = name;
        this.id = name + ":" + line;
        this.entry = new Site(line, parameters);
        this.parameters = parameters;
        this.slots = slots;
    }

    void forgetCalls() {
        callees.clear();
        calls = 0;
        touchesGrids = false;
        muted = false;
    }

    /** " NAME=VALUE" for each that is a short and simple value. */
    String arguments(Object[] values) {
        StringBuilder pairs = new StringBuilder();
        for (Variable parameter : parameters) {
            String text = textOf(values[parameter.slot()]);
            if (text.length() <= LONGEST_ARGUMENT && isWord(text)) {
                pairs.append(' ').append(parameter.name()).append('=').append(text);
            }
        }
        return pairs.toString();
    }

    boolean isMuted() {
        if (!muted && calls >= CALLS_BEFORE_MUTING && !touchesGrids) {
            muted = callsOnlyMuted();
        }
        return muted;
    }

    private boolean callsOnlyMuted() {
        for (Function callee : callees) {
            if (!callee.muted) {
                return false;
            }
        }
        return true;
    }

    private static String textOf(Object value) {
        if (value instanceof Character letter) {
            return Character.isLetter(letter) ? letter.toString() : Integer.toString(letter);
        }
        if (value instanceof Enum<?> constant) {
            return constant.name();
        }
        return value instanceof String || Shapes.isInteger(value) ? value.toString() : "";
    }

    private static boolean isWord(String text) {
        for (char letter : text.toCharArray()) {
            if (Character.isSpaceChar(letter) || Character.isISOControl(letter)) {
                return false;
            }
        }
        return !text.isEmpty();
    }
}
