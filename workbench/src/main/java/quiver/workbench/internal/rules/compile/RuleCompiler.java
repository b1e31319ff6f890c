package quiver.workbench.internal.rules.compile;

import static org.objectweb.asm.Opcodes.*;
import static quiver.workbench.internal.rules.compile.MethodWriter.GENERATED;
import static quiver.workbench.internal.rules.compile.MethodWriter.LIST;
import static quiver.workbench.internal.rules.compile.MethodWriter.MACHINE;
import static quiver.workbench.internal.rules.model.RuleText.RULE_ERRORS;

import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.Type;
import quiver.support.LimitException;
import quiver.workbench.internal.expr.Bounds;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.rules.compile.MethodWriter.Local;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.RuleFile.Helper;
import quiver.workbench.internal.rules.model.RuleFile.Move;
import quiver.workbench.internal.rules.model.RuleFile.Requirement;

/** Compiles a rule file to a subclass of {@link Machine}. No name or text from the file enters the class. */
public final class RuleCompiler {
    private static final Type SINK = Type.getType(Machine.Sink.class);
    private static final Type INTS = Type.getType(int[].class);
    private static final String LISTING = "([J" + SINK + ")";

    private final RuleFile file;
    private final Box box;
    private final ClassWriter out = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
    private final List<String> helperNames;
    private final List<long[]> constantLists = new ArrayList<>();
    private int earlyTests;

    private RuleCompiler(RuleFile file, Box box) {
        this.file = file;
        this.box = box;
        this.helperNames = file.helpers().stream().map(Helper::name).toList();
    }

    /** The machine can scan only states of {@code box}, whose shape becomes constants in its code. */
    public static Machine compile(RuleFile file, Box box) {
        RuleCompiler compiler = new RuleCompiler(file, box);
        try {
            return (Machine) MethodHandles.lookup()
                    .defineHiddenClass(compiler.classFile(), true)
                    .lookupClass()
                    .getDeclaredConstructors()[0]
                    .newInstance(file, compiler.constantLists.toArray(long[][]::new));
        } catch (MethodTooLargeException | ClassTooLargeException e) {
            throw RULE_ERRORS.pastLimit("limit.code", file.source().name());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("the compiled rules do not load", e);
        }
    }

    private byte[] classFile() {
        out.visit(V17, ACC_FINAL | ACC_SUPER, GENERATED, null, MACHINE, null);
        String constructor = "(" + Type.getDescriptor(RuleFile.class) + "[[J)V";
        method("<init>", constructor, false, writer -> {
            for (int slot = 0; slot < 3; slot++) {
                writer.code.visitVarInsn(ALOAD, slot);
            }
            writer.code.visitMethodInsn(INVOKESPECIAL, MACHINE, "<init>", constructor, false);
            writer.code.visitInsn(RETURN);
        });
        file.helpers().forEach(this::writeHelper);
        writeListing("runStart", file.input(), List.of(file.startMove()));
        writeListing("runMoves", file.state(), file.moves());
        method("runRequirements", "([J)Z", false, this::writeRequirements);
        writeScanning("scanShorts", Type.getType(short[].class));
        writeScanning("scanInts", INTS);
        return out.toByteArray();
    }

    private void method(String name, String descriptor, boolean isTight, Consumer<MethodWriter> body) {
        MethodWriter writer =
                new MethodWriter(out.visitMethod(0, name, descriptor, null, null), helperNames, constantLists, isTight);
        body.accept(writer);
        writer.code.visitMaxs(0, 0);
        writer.code.visitEnd();
    }

    private void writeHelper(Helper helper) {
        String name = "helper" + helperNames.indexOf(helper.name());
        Type result = MethodWriter.typeOf(helper.body());
        method(name, MethodWriter.descriptor(result, helper.parameters()), false, writer -> {
            writer.claimArguments(helper.parameters());
            writer.callMachine("enterCall", "()V");
            writer.push(helper.body());
            writer.callMachine("leaveCall", "()V");
            writer.code.visitInsn(result.getOpcode(IRETURN));
        });
    }

    private void writeRequirements(MethodWriter writer) {
        unpack(writer, writer.claim(LIST), file.input());
        Label broken = new Label();
        for (Requirement requirement : file.requirements()) {
            markStatement(writer, requirement.offset());
            writer.jumpIf(requirement.condition(), false, broken);
        }
        returnUnless(writer, broken);
    }

    private void writeListing(String name, List<Variable> parameters, List<Move> moves) {
        writeEach(name, LISTING + "Z", false, moves, (writer, move) -> writeMove(writer, parameters, move));
    }

    /**
     * Each family of moves is a method of its own, so that the JIT compiles each loop apart. The method {@code name} calls
     * them in turn, until one returns false.
     */
    private void writeEach(
            String name, String descriptor, boolean isTight, List<Move> moves, BiConsumer<MethodWriter, Move> body) {
        method(name, descriptor, isTight, writer -> {
            Local[] arguments = Arrays.stream(Type.getArgumentTypes(descriptor))
                    .map(writer::claim)
                    .toArray(Local[]::new);
            Label stop = new Label();
            for (int i = 0; i < moves.size(); i++) {
                Move move = moves.get(i);
                method(name + i, descriptor, isTight, inner -> body.accept(inner, move));
                writer.callMachine(name + i, descriptor, arguments);
                writer.code.visitJumpInsn(IFEQ, stop);
            }
            returnUnless(writer, stop);
        });
    }

    private void writeMove(MethodWriter writer, List<Variable> parameters, Move move) {
        Local state = writer.claim(LIST);
        Local sink = writer.claim(SINK);
        unpack(writer, state, parameters);
        markStatement(writer, move.offset());
        Label stop = new Label();
        forEachMove(writer, move, () -> {
            for (List<Expr> part : move.parts()) {
                writer.push(flattened(part));
                writer.load(sink);
                writer.code.visitMethodInsn(INVOKESTATIC, MACHINE, "deliver", LISTING + "V", false);
            }
            writer.load(sink);
            writer.code.visitMethodInsn(INVOKEINTERFACE, SINK.getInternalName(), "endOption", "()Z", true);
            writer.code.visitJumpInsn(IFEQ, stop);
        });
        returnUnless(writer, stop);
    }

    /** Tries each part of the test as soon as its variables are known, so that it can guard the ranges after them. */
    private void forEachMove(MethodWriter writer, Move move, Runnable body) {
        List<Variable> scope = new ArrayList<>(file.state());
        move.loops().binders().forEach(binder -> scope.add(binder.variable()));
        BiConsumer<Integer, Label> guard = (level, skip) -> {
            for (Expr test : move.loops().testsBefore(level)) {
                callEarlyTest(writer, test, scope);
                writer.code.visitJumpInsn(IFEQ, skip);
            }
        };
        writer.nest(move.loops(), 0, guard, body);
    }

    private void callEarlyTest(MethodWriter writer, Expr test, List<Variable> scope) {
        List<Variable> used = scope.stream()
                .filter(variable -> test.contains(variable::equals))
                .toList();
        String name = "earlyTest" + earlyTests++;
        String descriptor = MethodWriter.descriptor(Type.BOOLEAN_TYPE, used);
        method(name, descriptor, false, inner -> writeEarlyTest(inner, test, used));
        writer.callMachine(name, descriptor, used);
    }

    /** A test that fails this early lets the move pass: an empty range or another part of the test may guard it. */
    private static void writeEarlyTest(MethodWriter writer, Expr test, List<Variable> parameters) {
        writer.claimArguments(parameters);
        Label begin = new Label();
        Label failed = new Label();
        writer.code.visitTryCatchBlock(begin, failed, failed, Type.getInternalName(ArithmeticException.class));
        writer.code.visitTryCatchBlock(begin, failed, failed, Type.getInternalName(LimitException.class));
        writer.callMachine("beginEarlyTest", "()V");
        writer.code.visitLabel(begin);
        writer.push(Op.UNEQUAL.of(test, 0));
        writer.callMachine("endEarlyTest", "()V");
        writer.code.visitInsn(L2I);
        writer.code.visitInsn(IRETURN);
        writer.code.visitLabel(failed);
        writer.callMachine("abandonEarlyTest", "()V");
        writer.code.visitLdcInsn(1);
        writer.code.visitInsn(IRETURN);
    }

    private static Expr flattened(List<Expr> part) {
        Expr last = part.get(part.size() - 1);
        return last.isList()
                ? Op.JOIN.of(new Expr.Apply(Op.LIST, part.subList(0, part.size() - 1)), last)
                : new Expr.Apply(Op.LIST, part);
    }

    private void writeScanning(String name, Type cellArray) {
        List<Move> moves = box.isEmpty() ? List.of() : file.moves();
        writeEach(name, "([J" + cellArray + "[II)Z", true, moves, (writer, move) -> writeScan(writer, move, cellArray));
    }

    /** Returns false at an option that is outside the box or unknown, which is a negative value. */
    private void writeScan(MethodWriter writer, Move move, Type cellArray) {
        Local state = writer.claim(LIST);
        Local values = writer.claim(cellArray);
        Local seen = writer.claim(INTS);
        Local stamp = writer.claim(Type.INT_TYPE);
        for (int axis = 0; axis < file.state().size(); axis++) {
            pushNumber(writer, state, axis);
            writer.keepAs(file.state().get(axis), new Bounds((double) box.low()[axis], (double) box.high()[axis]));
        }
        Label failed = new Label();
        forEachMove(writer, move, () -> {
            List<Local> read = new ArrayList<>();
            for (List<Expr> part : move.parts()) {
                Local cell = cellOf(writer, part, failed);
                writer.load(values, cell);
                writer.code.visitInsn(cellArray.getElementType().getOpcode(IALOAD));
                read.add(writer.keep(Type.INT_TYPE));
            }
            combine(writer, read, IOR);
            writer.code.visitJumpInsn(IFLT, failed);
            writer.load(seen);
            combine(writer, read, IXOR);
            writer.load(stamp);
            writer.code.visitInsn(IASTORE);
        });
        returnUnless(writer, failed);
    }

    private static void combine(MethodWriter writer, List<Local> ints, int opcode) {
        writer.code.visitInsn(ICONST_0);
        for (Local each : ints) {
            writer.load(each);
            writer.code.visitInsn(opcode);
        }
    }

    private Local cellOf(MethodWriter writer, List<Expr> part, Label outside) {
        for (int axis = 0; axis < part.size(); axis++) {
            Expr number = part.get(axis);
            if (!number.equals(file.state().get(axis))) {
                Expr inside =
                        Op.AND.of(Op.AT_LEAST.of(number, box.low()[axis]), Op.AT_MOST.of(number, box.high()[axis]));
                writer.jumpIf(inside, false, outside);
            }
        }
        writer.code.visitInsn(ICONST_0);
        for (int axis = 0; axis < part.size(); axis++) {
            writer.pushInt(box.low()[axis] == 0 ? part.get(axis) : Op.SUBTRACT.of(part.get(axis), box.low()[axis]));
            writer.code.visitLdcInsn(box.stride(axis));
            writer.code.visitInsn(IMUL);
            writer.code.visitInsn(IADD);
        }
        return writer.keep(Type.INT_TYPE);
    }

    private static void unpack(MethodWriter writer, Local state, List<Variable> parameters) {
        for (int i = 0; i < parameters.size(); i++) {
            if (parameters.get(i).isList()) {
                writer.load(state);
                writer.code.visitLdcInsn(i);
                writer.load(state);
                writer.code.visitInsn(ARRAYLENGTH);
                writer.code.visitMethodInsn(INVOKESTATIC, "java/util/Arrays", "copyOfRange", "([JII)[J", false);
            } else {
                pushNumber(writer, state, i);
            }
            writer.bind(parameters.get(i), writer.keep(MethodWriter.typeOf(parameters.get(i))));
        }
    }

    private static void pushNumber(MethodWriter writer, Local state, int index) {
        writer.load(state);
        writer.code.visitLdcInsn(index);
        writer.code.visitInsn(LALOAD);
    }

    private static void markStatement(MethodWriter writer, int offset) {
        writer.code.visitVarInsn(ALOAD, 0);
        writer.code.visitLdcInsn(offset);
        writer.code.visitFieldInsn(PUTFIELD, MACHINE, "statement", "I");
    }

    /** Returns true, or false after a jump to {@code stopped}. */
    private static void returnUnless(MethodWriter writer, Label stopped) {
        writer.code.visitLdcInsn(1);
        writer.code.visitInsn(IRETURN);
        writer.code.visitLabel(stopped);
        writer.code.visitLdcInsn(0);
        writer.code.visitInsn(IRETURN);
    }
}
