package kit2048;

import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Runs a program with probes in its classes, so that it writes a trace: see docs/watcher.md. */
public final class Watcher extends ClassLoader {
    private final Path classes;
    private final Map<String, List<String>> sources = new HashMap<>();

    private Watcher(Path classes) {
        super(getPlatformClassLoader());
        this.classes = classes;
    }

    /** Takes the folder of the program's classes, the name of its main class, and its sources. */
    public static void main(String[] arguments) throws Throwable {
        Watcher loader = new Watcher(Path.of(arguments[0]));
        for (String name : List.of(arguments).subList(2, arguments.length)) {
            Path file = Path.of(name);
            String text = new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
            loader.sources.put(file.getFileName().toString(), text.lines().toList());
        }
        Class<?> type = loader.loadClass(arguments[1]);
        Method main = mainOf(type);
        main.setAccessible(true);
        String[] settings = System.getenv("KIT2048_WATCH").split(" ");
        Probes.begin(Integer.parseInt(settings[0]),
                new Trace(Integer.parseInt(settings[1]), Integer.parseInt(settings[2])));
        try {
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type),
                    main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]});
        } catch (InvocationTargetException thrown) {
            throw thrown.getCause();
        }
    }

    /** From Java 25 on, main need not be public or static, or take arguments. */
    private static Method mainOf(Class<?> type) throws NoSuchMethodException {
        for (Class<?>[] parameters : new Class<?>[][] {{String[].class}, {}}) {
            for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
                for (Method method : owner.getDeclaredMethods()) {
                    if (method.getName().equals("main")
                            && Arrays.equals(method.getParameterTypes(), parameters)) {
                        return method;
                    }
                }
            }
        }
        throw new NoSuchMethodException("main");
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (name.equals(Probes.class.getName())) {
            return Probes.class;
        }
        try {
            byte[] plain = Files.readAllBytes(classes.resolve(name.replace('.', '/') + ".class"));
            byte[] probed = Instrumenter.withProbes(plain, sources);
            return defineClass(name, probed, 0, probed.length);
        } catch (IOException missing) {
            throw new ClassNotFoundException(name, missing);
        }
    }
}
