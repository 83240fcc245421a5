package kit2048;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.List;

/**
 * The cells of a board, counted row after row, or of a list, in the student's own objects. If the
 * cells are objects, the member is the one that holds the tile.
 */
record Grid(Object table, String member, boolean isList, Request request, Shapes shapes) {
    /** 0 if there is no such cell. */
    int get(int cell) {
        Object row = rowOf(cell);
        Object entry = item(row, columnOf(row, cell));
        Object value = member == null ? entry : member(entry, member, shapes);
        return value == null ? 0 : Shapes.cell(value);
    }

    /** Does nothing if there is no such cell, or it cannot be changed. */
    @SuppressWarnings("unchecked")
    void set(int cell, int tile) {
        Object row = rowOf(cell);
        int column = columnOf(row, cell);
        Object entry = item(row, column);
        try {
            if (member != null && entry != null) {
                Field field = field(entry, member, shapes);
                field.set(entry, like(field.get(entry), tile));
            } else if (row instanceof List<?> list) {
                ((List<Object>) list).set(column, like(entry, tile));
            } else {
                Array.set(row, column, like(entry, tile));
            }
        } catch (IllegalAccessException | RuntimeException unchangeable) {
            return; // The experiment then shows no cure.
        }
    }

    static Object item(Object sequence, int index) {
        if (index < 0 || index >= Shapes.length(sequence)) {
            return null;
        }
        if (sequence instanceof List<?> list) {
            return list.get(index);
        }
        return sequence.getClass().isArray() ? Shapes.item(sequence, index) : null;
    }

    static Object member(Object owner, String name, Shapes shapes) {
        Field field = owner == null ? null : field(owner, name, shapes);
        return field == null ? null : Shapes.read(field, owner);
    }

    private static Field field(Object owner, String name, Shapes shapes) {
        for (Field field : shapes.fieldsOf(owner)) {
            if (field.getName().equals(name)) {
                return field;
            }
        }
        return null;
    }

    private static Object like(Object old, int tile) {
        if (old instanceof Boolean) {
            return tile != 0;
        }
        if (old instanceof Long) {
            return (long) tile;
        }
        return old instanceof Short ? (Object) (short) tile : (Object) tile;
    }

    private Object rowOf(int cell) {
        return isList || Shapes.isInteger(item(table, 0))
                ? table : item(table, cell / request.size() + marginOf(table));
    }

    private int columnOf(Object row, int cell) {
        return row == table && !isList ? cell : cell % request.size() + marginOf(row);
    }

    private int marginOf(Object sequence) {
        return Shapes.length(sequence) > request.size() ? request.margin() : 0;
    }
}
