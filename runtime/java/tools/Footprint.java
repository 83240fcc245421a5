package kit2048;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Tells from a program's class files whether it leaves the virtual machine as it found it. */
final class Footprint {
    /** Of the JDK's packages, those that hold no state, but for what is in PROCESS_WIDE. */
    private static final Set<String> PLAIN_PACKAGES = Set.of("java/io", "java/lang",
            "java/lang/annotation", "java/lang/invoke", "java/lang/runtime", "java/math",
            "java/nio/charset", "java/text", "java/util", "java/util/concurrent/atomic",
            "java/util/function", "java/util/regex", "java/util/stream");

    /** Its package has the windows too. */
    private static final String POINT = "java/awt/Point";

    /** Classes and methods that change the whole process, or whose result shows the host. */
    private static final Set<String> PROCESS_WIDE = Set.of("java/io/FileDescriptor",
            "java/lang/ClassLoader", "java/lang/OutOfMemoryError", "java/lang/ProcessBuilder",
            "java/lang/ProcessHandle", "java/lang/Runtime", "java/lang/StackOverflowError",
            "java/lang/StackWalker", "java/lang/ThreadGroup", "java/lang/invoke/VarHandle",
            "activeCount", "clearProperty", "deleteOnExit", "findStatic", "findVirtual", "forName",
            "getAllStackTraces", "getProperties", "getStackTrace", "inheritedChannel", "intern",
            "loadLibrary", "parallel", "parallelStream", "setDefault",
            "setDefaultUncaughtExceptionHandler", "setProperties", "setProperty",
            "setSecurityManager", "setUncaughtExceptionHandler");

    private Footprint() { }

    /** Takes a class file, or a folder of them. */
    static boolean isContained(File file) throws IOException {
        if (file.isDirectory()) {
            for (File inner : file.listFiles()) {
                if (!isContained(inner)) {
                    return false;
                }
            }
            return true;
        }
        for (String name : namesUsed(Files.readAllBytes(file.toPath()))) {
            if (PROCESS_WIDE.contains(name) || isInOtherPackageOfJdk(name)) {
                return false;
            }
        }
        return true;
    }

    private static boolean isInOtherPackageOfJdk(String name) {
        return name.matches("(java|javax|jdk|sun|com/sun)/.*") && !name.equals(POINT)
                && !PLAIN_PACKAGES.contains(name.substring(0, name.lastIndexOf('/')));
    }

    /** The classes and members in the constant pool: see section 4.4 of the JVM specification. */
    private static List<String> namesUsed(byte[] classFile) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(classFile));
        in.skipBytes(8);
        String[] texts = new String[in.readUnsignedShort()];
        List<Integer> used = new ArrayList<>();
        for (int index = 1; index < texts.length; index++) {
            switch (in.readUnsignedByte()) {
                case 1 -> texts[index] = in.readUTF();
                case 7 -> used.add(in.readUnsignedShort()); // A class.
                case 12 -> used.add(in.readInt() >>> 16); // A member's name, and then its type.
                case 5, 6 -> { // A long or a double takes two places.
                    in.skipBytes(8);
                    index++;
                }
                case 8, 16, 19, 20 -> in.skipBytes(2);
                case 15 -> in.skipBytes(3);
                default -> in.skipBytes(4);
            }
        }
        List<String> names = new ArrayList<>();
        for (int index : used) {
            names.add(texts[index]);
        }
        return names;
    }
}
