package kit2048;

import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Many runs of a program in one virtual machine. src/languages/batch.hpp gives the protocol. */
abstract class Batch {
    /** Ends a run from within the program. */
    static final class Stop extends Error {
        private static final long serialVersionUID = 1;

        final boolean isSuccess;

        Stop(boolean isSuccess) {
            super(null, null, false, false);
            this.isSuccess = isSuccess;
        }
    }

    /** Each run has its own, and so fresh static fields. */
    final class Loader extends ClassLoader {
        Loader() {
            super(Batch.class.getClassLoader());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            try {
                if (!classes.containsKey(name)) {
                    classes.put(name, bytesOf(name.replace('.', '/') + ".class"));
                }
                byte[] bytes = classes.get(name);
                return defineClass(name, bytes, 0, bytes.length);
            } catch (IOException missing) {
                throw new ClassNotFoundException(name, missing);
            }
        }
    }

    private static final long STACK_BYTES = 4 << 20;

    /** Counted work ends a run long before, unless it is stuck where nothing counts. */
    private static final long LONGEST_WAIT_MILLISECONDS = 10_000;

    private final Map<String, byte[]> classes = new HashMap<>();
    private volatile boolean hasFailed;

    abstract byte[] bytesOf(String classFile) throws IOException;

    /** In the thread that will run the program. */
    abstract void begin(String settings);

    /** Returns the remark on the run. It may write to the channel first. */
    abstract String finish(boolean succeeded, OutputStream channel) throws IOException;

    final void serve(String mainClass, String[] arguments)
            throws IOException, InterruptedException {
        String plan = new String(System.in.readAllBytes(), StandardCharsets.UTF_8);
        System.setErr(new PrintStream(OutputStream.nullOutputStream()));
        try (OutputStream out = new FileOutputStream(FileDescriptor.out);
                OutputStream channel = new FileOutputStream("/proc/self/fd/3", true)) {
            for (String line : plan.split("\n")) {
                String[] parts = line.split(" ", 2);
                byte[] input = Files.readAllBytes(Path.of(parts[0]));
                ByteArrayOutputStream printed = new ByteArrayOutputStream();
                System.setIn(new BufferedInputStream(new ByteArrayInputStream(input)));
                System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
                runToEnd(() -> {
                    begin(parts[1]);
                    callMain(mainClass, arguments);
                });
                String remark = finish(!hasFailed, channel);
                byte[] mark = ("\n#kit2048 " + (hasFailed ? 1 : 0) + " " + remark + "\n")
                        .getBytes(StandardCharsets.UTF_8);
                printed.write(mark);
                printed.writeTo(out);
                channel.write(mark);
            }
        }
    }

    /** A program has ended when all the threads that it started have. */
    private void runToEnd(Runnable program) throws InterruptedException {
        hasFailed = false;
        ThreadGroup group = new ThreadGroup("main") {
            @Override
            public void uncaughtException(Thread thread, Throwable thrown) {
                noteEnd(thrown);
            }
        };
        Thread[] running = {new Thread(group, program, "main", STACK_BYTES)};
        running[0].start();
        do {
            running[0].join(LONGEST_WAIT_MILLISECONDS);
            if (running[0].isAlive()) {
                Runtime.getRuntime().halt(1);  // Nothing else can stop a thread.
            }
        } while (group.enumerate(running) > 0 && !running[0].isDaemon());
    }

    private void noteEnd(Throwable thrown) {
        hasFailed |= !(thrown instanceof Stop stop && stop.isSuccess);
    }

    private void callMain(String mainClass, String[] arguments) {
        try {
            Class<?> type = new Loader().loadClass(mainClass);
            Method main = mainOf(type);
            main.setAccessible(true);
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(type),
                    main.getParameterCount() == 0 ? new Object[0] : new Object[] {arguments});
        } catch (InvocationTargetException thrown) {
            noteEnd(thrown.getCause());
        } catch (ReflectiveOperationException unusable) {
            noteEnd(unusable);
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
}
