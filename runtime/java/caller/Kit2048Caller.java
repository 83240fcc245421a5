import java.io.IOException;
import java.io.PrintStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;

/**
 * Calls a student's method by its own signature. docs/functions.md gives the protocol. It is
 * compiled with the student's files, where a class may be called List, so it spells that name out.
 */
final class Kit2048Caller {
    private final String roles;
    private final StringBuilder out = new StringBuilder();

    private Kit2048Caller(String roles) {
        this.roles = roles;
    }

    public static void main(String[] arguments) throws Throwable {
        PrintStream answers = System.out;
        System.setOut(System.err);
        try {
            answers.print(answersTo(inputLines()));
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        } finally {
            System.setOut(answers);
        }
        answers.flush();
    }

    private static String[] inputLines() throws IOException {
        return new String(System.in.readAllBytes(), "UTF-8").split("\n");
    }

    private static StringBuilder answersTo(String[] lines) throws ReflectiveOperationException {
        String[] heading = lines[0].split(" ");
        Kit2048Caller caller = new Kit2048Caller(heading[0]);
        Method[] methods = new Method[heading.length - 1];
        for (int i = 0; i < methods.length; i++) {
            methods[i] = methodNamed(heading[i + 1]);
            if (heading[0].equals("describe")) {
                caller.out.append(kindsOf(methods[i])).append('\n');
            }
        }
        for (int i = 1; i < lines.length; i++) {
            String[] words = lines[i].split(" ");
            caller.call(methods[Integer.parseInt(words[0])], words);
        }
        return caller.out;
    }

    /** Of several with one name, a public one that can be called, and then the simplest. */
    private static Method methodNamed(String name) throws ReflectiveOperationException {
        int dot = name.lastIndexOf('.');
        Method best = null;
        ClassLoader loader = Kit2048Caller.class.getClassLoader();
        Class<?> owner = Class.forName(name.substring(0, dot), false, loader);
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name.substring(dot + 1))
                    && (best == null || rankOf(method).compareTo(rankOf(best)) < 0)) {
                best = method;
            }
        }
        if (best == null) {
            throw new NoSuchMethodException(name);
        }
        best.setAccessible(true);
        return best;
    }

    private static String rankOf(Method method) {
        String kinds = kindsOf(method);
        return new StringBuilder().append(kinds.contains("other"))
                .append(!Modifier.isPublic(method.getModifiers())).append(!kinds.contains("grid"))
                .append(method.getParameterCount()).append(method).toString();
    }

    private static Class<?> rawOf(Type type) {
        Type raw = type instanceof ParameterizedType
                ? ((ParameterizedType) type).getRawType() : type;
        return raw instanceof Class ? (Class<?>) raw : Object.class;
    }

    private static Object[] constantsOf(Type type) {
        return rawOf(type).isEnum() ? rawOf(type).getEnumConstants() : new Object[0];
    }

    /** Null unless it is an array or a list. */
    private static Type itemOf(Type type) {
        boolean isList = java.util.List.class.isAssignableFrom(rawOf(type));
        return isList && type instanceof ParameterizedType
                ? ((ParameterizedType) type).getActualTypeArguments()[0]
                : rawOf(type).getComponentType();
    }

    /** 0 for a number, 1 for a line and 2 for a board. Anything else is negative. */
    private static int depthOf(Type type) {
        if (type == int.class || type == Integer.class
                || type == long.class || type == Long.class) {
            return 0;
        }
        return itemOf(type) == null ? -9 : 1 + depthOf(itemOf(type));
    }

    private static String kindsOf(Method method) {
        StringBuilder kinds = new StringBuilder();
        for (Type type : method.getGenericParameterTypes()) {
            int depth = depthOf(type);
            kinds.append(rawOf(type).isEnum() ? "enum" : type == String.class ? "word"
                    : type == char.class ? "letter" : depth == 0 ? "integer" : depth == 1 ? "list"
                    : depth == 2 ? "grid" : "other");
            for (Object constant : constantsOf(type)) {
                kinds.append(':').append(((Enum<?>) constant).name());
            }
            kinds.append(' ');
        }
        return kinds.toString();
    }

    private static Object number(Type type, long value) {
        return type == long.class || type == Long.class ? (Object) value : (Object) (int) value;
    }

    /** The cells start at that word of the question, or are all 0 if it is negative. */
    private static Object cells(Type type, String[] words, int first) {
        int depth = depthOf(type);
        if (depth == 0) {
            return number(type, first < 0 ? 0 : Long.parseLong(words[first]));
        }
        int columns = Integer.parseInt(words[3]);
        int length = depth == 2 ? Integer.parseInt(words[2]) : columns;
        java.util.List<Object> list = rawOf(type) == java.util.LinkedList.class
                ? new java.util.LinkedList<>() : new java.util.ArrayList<>();
        Object array = Array.newInstance(rawOf(itemOf(type)), length);
        for (int i = 0; i < length; i++) {
            int start = first < 0 ? first : first + i * (depth == 2 ? columns : 1);
            list.add(cells(itemOf(type), words, start));
            Array.set(array, i, list.get(i));
        }
        return rawOf(type).isArray() ? array : list;
    }

    private static Object argument(Type type, char role, String[] words) {
        for (Object constant : constantsOf(type)) {
            if (((Enum<?>) constant).name().equals(words[1])) {
                return constant;
            }
        }
        if (depthOf(type) != 0) {
            return depthOf(type) > 0 ? cells(type, words, role == 'g' ? 4 : -1)
                    : type == char.class ? (Object) words[1].charAt(0) : words[1];
        }
        return number(type, role == 's' ? 0 : Long.parseLong(words["-drc".indexOf(role)]));
    }

    private void write(Object cells, int depth) {
        Object array = cells instanceof java.util.List
                ? ((java.util.List<?>) cells).toArray() : cells;
        for (int i = 0; array != null && i < Array.getLength(array); i++) {
            if (depth == 2) {
                write(Array.get(array, i), 1);
            } else {
                out.append(Array.get(array, i)).append(' ');
            }
        }
        out.append(depth == 1 ? "\n" : "");
    }

    private void call(Method method, String[] words) throws ReflectiveOperationException {
        Type[] types = method.getGenericParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            arguments[i] = argument(types[i], roles.charAt(i), words);
        }
        Object owner = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
            constructor.setAccessible(true);
            owner = constructor.newInstance();
        }
        Object result = method.invoke(owner, arguments);
        int place = roles.indexOf(roles.contains("o") ? 'o' : 'g');
        boolean returns = depthOf(method.getGenericReturnType()) == depthOf(types[place]);
        write(returns ? result : arguments[place], depthOf(types[place]));
        out.append(returns ? "returned\n" : "in_place\n");
    }
}
