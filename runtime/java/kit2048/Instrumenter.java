package kit2048;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import kit2048.Function.Site;
import kit2048.Function.Variable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LocalVariableNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Rewrites a method so that it calls the {@link Probes}. It needs the tables of javac -g. */
final class Instrumenter implements Opcodes {
    private static final String TAKES_OBJECT = "(Ljava/lang/Object;)V";
    private static final int OFFSET_OF_VERSION = 4;

    private final MethodNode method;
    private final InsnList code;
    private final MethodNode probed;
    private final GeneratorAdapter out;
    private final List<Variable> parameters = new ArrayList<>();

    private Instrumenter(MethodNode method) {
        this.method = method;
        code = method.instructions;
        probed = new MethodNode(method.access, method.name, method.desc, null, null);
        out = new GeneratorAdapter(probed, method.access, method.name, method.desc);
    }

    static byte[] withProbes(byte[] plain, Map<String, List<String>> sources) {
        ClassNode type = new ClassNode();
        // ASM refuses a version that is newer than itself, though the instructions are the same.
        byte[] older = ByteBuffer.wrap(plain.clone()).putInt(OFFSET_OF_VERSION, V17).array();
        new ClassReader(older).accept(type, ClassReader.EXPAND_FRAMES);
        type.version = ByteBuffer.wrap(plain).getInt(OFFSET_OF_VERSION);
        for (int i = 0; i < type.methods.size(); i++) {
            MethodNode method = type.methods.get(i);
            boolean isWritten = (method.access & (ACC_SYNTHETIC | ACC_ABSTRACT | ACC_NATIVE)) == 0;
            if (isWritten && !method.name.equals("<clinit>")) {
                List<String> source = sources.getOrDefault(type.sourceFile, List.of());
                type.methods.set(i, new Instrumenter(method).rewrite(type, source));
            }
        }
        announceStatics(type);
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        return writer.toByteArray();
    }

    /** Reading a static field any sooner would run the class's initialiser out of turn. */
    private static void announceStatics(ClassNode type) {
        MethodNode initialiser = null;
        for (MethodNode method : type.methods) {
            initialiser = method.name.equals("<clinit>") ? method : initialiser;
        }
        if (initialiser == null) {
            initialiser = new MethodNode(ACC_STATIC, "<clinit>", "()V", null, null);
            initialiser.visitInsn(RETURN);
            type.methods.add(initialiser);
        }
        MethodNode call = new MethodNode();
        call.visitLdcInsn(Type.getObjectType(type.name));
        call.visitMethodInsn(
                INVOKESTATIC, "kit2048/Probes", "initialise", "(Ljava/lang/Class;)V", false);
        initialiser.instructions.insert(call.instructions);
    }

    private MethodNode rewrite(ClassNode type, List<String> source) {
        for (TryCatchBlockNode block : method.tryCatchBlocks) {
            block.accept(probed);
        }
        AbstractInsnNode body = startOfBody();
        for (AbstractInsnNode node = code.getFirst(); node != body; node = node.getNext()) {
            node.accept(probed);
        }
        boolean isConstructor = method.name.equals("<init>");
        String name = isConstructor ? type.name.replaceAll(".*[/$]", "") : method.name;
        int line = isConstructor ? firstLine() : lineOfHeading(source);
        loadParameters();
        Probes.FUNCTIONS.add(
                new Function(type.sourceFile, name, line, parameters, method.maxLocals));
        out.push(Probes.FUNCTIONS.size() - 1);
        probe("enter", "([Ljava/lang/Object;I)V");

        Label start = out.mark();
        copyBody(body, line);
        Label handler = out.mark();
        probed.visitTryCatchBlock(start, handler, handler, null);
        probed.visitFrame(F_NEW, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"});
        probe("unwind", "()V");
        out.throwException();
        return probed;
    }

    /** A constructor may not show `this` to anyone until it has called super() or this(). */
    private AbstractInsnNode startOfBody() {
        AbstractInsnNode node = code.getFirst();
        for (int unbuilt = method.name.equals("<init>") ? 1 : 0; unbuilt > 0; ) {
            if (node.getOpcode() == NEW) {
                unbuilt++;
            } else if (node instanceof MethodInsnNode call && call.name.equals("<init>")) {
                unbuilt--;
            }
            node = node.getNext();
        }
        return node;
    }

    private int firstLine() {
        for (AbstractInsnNode node : code) {
            if (node instanceof LineNumberNode number) {
                return number.line;
            }
        }
        return 0;
    }

    /** A class file has only the lines of statements. The heading is above the first. */
    private int lineOfHeading(List<String> source) {
        Pattern heading = Pattern.compile(
                "[\\w\\]>](?<!return|else)\\s+" + Pattern.quote(method.name) + "\\s*\\(");
        for (int line = Math.min(firstLine(), source.size()); line > 0; line--) {
            if (heading.matcher(source.get(line - 1)).find()) {
                return line;
            }
        }
        return firstLine();
    }

    /** Leaves an array on the stack, with each parameter at the index of its slot. */
    private void loadParameters() {
        int slots = (Type.getArgumentsAndReturnSizes(method.desc) >> 2)
                - ((method.access & ACC_STATIC) == 0 ? 0 : 1);
        Type object = Type.getType(Object.class);
        out.push(method.maxLocals);
        out.newArray(object);
        for (LocalVariableNode variable : method.localVariables) {
            if (variable.index < slots) {
                parameters.add(new Variable(variable.name, variable.index, true));
                Type type = Type.getType(variable.desc);
                out.dup();
                out.push(variable.index);
                probed.visitVarInsn(type.getOpcode(ILOAD), variable.index);
                out.valueOf(type);
                out.arrayStore(object);
            }
        }
    }

    private void copyBody(AbstractInsnNode body, int firstLine) {
        int line = firstLine;
        boolean startsLine = false;
        for (AbstractInsnNode node = body; node != null; node = node.getNext()) {
            if (node instanceof LineNumberNode number) {
                line = number.line;
                startsLine = true;
            }
            // Stack maps name an unbuilt object by the label of its NEW, so nothing may part them.
            boolean hasRoom = node.getOpcode() >= 0 && node.getOpcode() != NEW;
            if (hasRoom && (startsLine || returns(node) || callsStudent(node))) {
                Probes.SITES.add(new Site(line, variablesAt(node)));
                out.push(Probes.SITES.size() - 1);
                probe("reach", "(I)V");
                startsLine = false;
            }
            copy(node);
        }
    }

    private void copy(AbstractInsnNode node) {
        if (node instanceof VarInsnNode store && store.getOpcode() == ASTORE) {
            out.dup();
            out.push(store.var);
            probe("store", "(Ljava/lang/Object;I)V");
        } else if (returns(node)) {
            Type result = Type.getReturnType(method.desc);
            if (result.getSize() > 0) {
                probed.visitInsn(result.getSize() == 1 ? DUP : DUP2);
            }
            out.valueOf(result);
            probe("leave", TAKES_OBJECT);
        } else if (node instanceof MethodInsnNode call && call.getOpcode() == INVOKEVIRTUAL
                && call.name.equals("start") && call.desc.equals("()V")) {
            out.dup();
            out.dup();
            probe("handOver", TAKES_OBJECT);
            node.accept(probed);
            probe("takeBack", TAKES_OBJECT);
            return;
        } else if (node instanceof MethodInsnNode call && call.owner.equals("java/lang/System")
                && call.name.equals("exit")) {
            probe("exit", "(I)V");
            return;
        }
        node.accept(probed);
    }

    private List<Variable> variablesAt(AbstractInsnNode node) {
        List<Variable> variables = new ArrayList<>(parameters);
        int here = code.indexOf(node);
        for (LocalVariableNode local : method.localVariables) {
            int start = code.indexOf(local.start);
            boolean isReference = local.desc.length() > 1;
            if (isReference && 0 < start && start <= here && here < code.indexOf(local.end)) {
                variables.add(new Variable(local.name, local.index, false));
            }
        }
        return variables;
    }

    private static boolean returns(AbstractInsnNode node) {
        return node.getOpcode() >= IRETURN && node.getOpcode() <= RETURN;
    }

    private static boolean callsStudent(AbstractInsnNode node) {
        return node instanceof MethodInsnNode call && !call.owner.startsWith("java/");
    }

    private void probe(String name, String descriptor) {
        probed.visitMethodInsn(INVOKESTATIC, "kit2048/Probes", name, descriptor, false);
    }
}
