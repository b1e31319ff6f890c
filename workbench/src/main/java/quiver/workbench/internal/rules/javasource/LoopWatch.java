package quiver.workbench.internal.rules.javasource;

import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * Ends a call into a user's Java rules that takes too long. A thread cannot be stopped from outside, so their classes are
 * rewritten to look at the clock now and then.
 */
public final class LoopWatch {
    private static final int BETWEEN_LOOKS = 1023;
    private static final ThreadLocal<@Nullable Call> RUNNING = new ThreadLocal<>();

    /** Shared without a lock: a lost count only puts a look off. */
    private static int ticks;

    /** An error, so that rules which catch exceptions let it through. */
    static final class Overrun extends Error {
        private static final long serialVersionUID = 1;
    }

    /** Most calls are over before the first look, so that is when their time starts. */
    private static final class Call {
        private final Duration limit;
        private boolean isTimed;
        private long startNanos;

        Call(Duration limit) {
            this.limit = limit;
        }

        void look() {
            if (!isTimed) {
                isTimed = true;
                startNanos = System.nanoTime();
            } else if (System.nanoTime() - startNanos > limit.toNanos()) {
                throw new Overrun();
            }
        }
    }

    private LoopWatch() {}

    /** Rewritten classes call this at the start of each method and at each turn of a loop. */
    public static void tick() {
        if ((++ticks & BETWEEN_LOOKS) == 0) {
            Call call = RUNNING.get();
            if (call != null) {
                call.look();
            }
        }
    }

    /** Throws {@link Overrun} if rewritten code runs for longer than {@code limit}. */
    static <T> T within(Duration limit, Callable<T> code) throws Exception {
        Call outer = RUNNING.get();
        RUNNING.set(new Call(limit));
        try {
            return code.call();
        } finally {
            RUNNING.set(outer);
        }
    }

    /** The class with its ticks; or as it was, if it comes from a Java too new for ASM or a method would grow too long. */
    static byte[] rewrite(byte[] classFile) {
        try {
            ClassWriter writer = new ClassWriter(0);
            ClassVisitor visitor = new ClassVisitor(Opcodes.ASM9, writer) {
                @Override
                public MethodVisitor visitMethod(
                        int access, String name, String type, @Nullable String signature, String @Nullable [] thrown) {
                    return new Ticking(super.visitMethod(access, name, type, signature, thrown));
                }
            };
            new ClassReader(classFile).accept(visitor, 0);
            return writer.toByteArray();
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return classFile;
        }
    }

    private static final class Ticking extends MethodVisitor {
        private final Set<Label> passed = new HashSet<>();

        Ticking(MethodVisitor next) {
            super(Opcodes.ASM9, next);
        }

        @Override
        public void visitCode() {
            super.visitCode();
            addTick();
        }

        @Override
        public void visitLabel(Label label) {
            passed.add(label);
            super.visitLabel(label);
        }

        @Override
        public void visitJumpInsn(int opcode, Label target) {
            if (passed.contains(target)) {
                addTick();
            }
            super.visitJumpInsn(opcode, target);
        }

        private void addTick() {
            super.visitMethodInsn(Opcodes.INVOKESTATIC, Type.getInternalName(LoopWatch.class), "tick", "()V", false);
        }
    }
}
