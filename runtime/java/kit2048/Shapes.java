package kit2048;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Finds the grids and lists in an object, without running any of the student's code. */
final class Shapes {
    /** The numbers of a grid begin with its rows and columns. */
    record Value(String kind, String name, int[] numbers) { }

    private static final int LAYERS = 12;
    private static final int DEEPEST = 4;

    private final int size;
    private final Map<Class<?>, List<Field>> fields = new HashMap<>();
    private final List<Class<?>> enclosing = new ArrayList<>();
    private final List<Value> found = new ArrayList<>();
    private boolean withLists;

    Shapes(int size) {
        this.size = size;
    }

    /** The result lasts until the next call. */
    List<Value> valuesIn(String name, Object object, boolean lists) {
        found.clear();
        enclosing.clear();
        withLists = lists;
        try {
            search(name, object, 0);
        } catch (ConcurrentModificationException staleSubList) {
            found.clear();
        }
        return found;
    }

    static boolean isInteger(Object value) {
        return value instanceof Integer || value instanceof Long || value instanceof Boolean
                || value instanceof Short || value instanceof Byte;
    }

    static Object read(Field field, Object owner) {
        try {
            return field.get(owner);
        } catch (IllegalAccessException | LinkageError unreadable) {
            return null;
        }
    }

    private void search(String name, Object object, int depth) {
        if (object == null || isInteger(object) || depth > DEEPEST) {
            return;
        }
        if (length(object) >= 0) {
            searchSequence(name, object, depth);
        } else if (!enclosing.contains(object.getClass())) { // A node's parent is another board.
            enclosing.add(object.getClass());
            for (Field field : fieldsOf(object)) {
                search(name + "." + field.getName(), read(field, object), depth + 1);
            }
            enclosing.remove(enclosing.size() - 1);
        }
    }

    private void searchSequence(String name, Object sequence, int depth) {
        int length = length(sequence);
        Object[] items = first(sequence, Math.max(size + 1, LAYERS));
        if (length == 0 ? !(sequence instanceof Object[]) : isInteger(sample(items))) {
            if (withLists) {
                found.add(new Value("list", name, cells(first(sequence, size + 1), 0)));
            }
            if (length >= size * size) {
                addGrid(name, size, size, first(sequence, size * size));
            }
            return;
        }
        boolean isStack =
                sequence instanceof Object[] || length <= LAYERS && !(sequence instanceof Queue);
        if (!searchTable(name, items) && isStack) {
            for (int i = 0; i < Math.min(items.length, LAYERS); i++) {
                if (length(items[i]) < 0 || !isRow(items[i])) {
                    search(name + "[" + i + "]", items[i], depth + 1);
                }
            }
        }
    }

    /** Whether it holds single integers, and too few for a flat board. */
    private boolean isRow(Object sequence) {
        return length(sequence) < size * size
                && (length(sequence) == 0 || isInteger(sample(first(sequence, size))));
    }

    /** Says whether the items are the rows of a grid. */
    private boolean searchTable(String name, Object[] items) {
        int columns = items.length < size ? -1 : width(items[0]);
        int rows = 0;
        while (rows < Math.min(items.length, size + 1) && width(items[rows]) == columns) {
            rows++;
        }
        if (rows < size || columns < size) {
            return false;
        }
        Object[] corner = new Object[rows * columns];
        for (int row = 0; row < rows; row++) {
            System.arraycopy(first(items[row], columns), 0, corner, row * columns, columns);
        }
        Object sample = sample(corner);
        if (isInteger(sample)) {
            addGrid(name, rows, columns, corner);
            return true;
        }
        int before = found.size();
        for (Field member : sample == null ? List.<Field>of() : fieldsOf(sample)) {
            Object[] members = new Object[corner.length];
            for (int i = 0; i < corner.length; i++) {
                boolean hasMember = member.getDeclaringClass().isInstance(corner[i]);
                members[i] = hasMember ? read(member, corner[i]) : null;
            }
            if (isInteger(sample(members))) {
                addGrid(name + "." + member.getName(), rows, columns, members);
            }
        }
        // Java has no pair, so programs use an array of two.
        for (int part = 0; size > 2 && length(sample) == 2 && part < 2; part++) {
            Object[] parts = new Object[corner.length];
            for (int i = 0; i < corner.length; i++) {
                parts[i] = length(corner[i]) == 2 ? first(corner[i], 2)[part] : null;
            }
            addGrid(name + "[][][" + part + "]", rows, columns, parts);
        }
        return found.size() > before;
    }

    private int width(Object row) {
        return Math.min(length(row), size + 1);
    }

    private void addGrid(String name, int rows, int columns, Object[] entries) {
        int[] numbers = cells(entries, 2);
        numbers[0] = rows;
        numbers[1] = columns;
        found.add(new Value("grid", name, numbers));
    }

    /** Those that the student declared. */
    List<Field> fieldsOf(Object object) {
        List<Field> own = fields.get(object.getClass());
        if (own == null) {
            own = new ArrayList<>();
            Class<?> type = object.getClass();
            for (; type.getClassLoader() instanceof Batch.Loader; type = type.getSuperclass()) {
                for (Field field : type.getDeclaredFields()) {
                    if (!Modifier.isStatic(field.getModifiers()) && !field.isSynthetic()) {
                        field.setAccessible(true);
                        own.add(field);
                    }
                }
            }
            fields.put(object.getClass(), own);
        }
        return own;
    }

    /** Negative unless it is an array, or one of the library's own lists or queues. */
    static int length(Object object) {
        if (object == null || object instanceof char[]) {
            return -1;
        }
        if (object.getClass().isArray()) {
            return Array.getLength(object);
        }
        boolean isSequence = object instanceof List || object instanceof Queue;
        return isSequence && object.getClass().getClassLoader() == null
                ? ((Collection<?>) object).size() : -1;
    }

    private static Object[] first(Object sequence, int most) {
        Object[] items = new Object[Math.min(length(sequence), most)];
        Iterator<?> rest = sequence instanceof Collection<?> all ? all.iterator() : null;
        for (int i = 0; i < items.length; i++) {
            items[i] = rest == null ? item(sequence, i) : rest.next();
        }
        return items;
    }

    /** Array.get is many times slower, so the usual arrays do without it. */
    static Object item(Object array, int index) {
        if (array instanceof int[] integers) {
            return integers[index];
        }
        if (array instanceof long[] longs) {
            return longs[index];
        }
        if (array instanceof boolean[] flags) {
            return flags[index];
        }
        return array instanceof Object[] objects ? objects[index] : Array.get(array, index);
    }

    private static Object sample(Object[] items) {
        for (Object item : items) {
            if (item != null) {
                return item;
            }
        }
        return null;
    }

    private static int[] cells(Object[] entries, int offset) {
        int[] numbers = new int[offset + entries.length];
        for (int i = 0; i < entries.length; i++) {
            numbers[offset + i] = cell(entries[i]);
        }
        return numbers;
    }

    static int cell(Object entry) {
        if (entry instanceof Boolean flag) {
            return flag ? 1 : 0;
        }
        long value = isInteger(entry) ? ((Number) entry).longValue() : -1;
        return value == (int) value ? (int) value : -1;
    }
}
