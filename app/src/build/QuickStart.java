import java.io.IOException;
import java.io.Reader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

/** A step of the build that changes Quiver's jar, so that a class-data archive can hold all that a small question loads. */
public final class QuickStart implements Opcodes {
    private static final String BUNDLE = "java/util/ListResourceBundle";

    private QuickStart() {}

    public static void main(String[] args) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(args[0]))) {
            for (Path file : filesIn(jar.getPath("picocli"), ".class")) {
                Files.write(file, inJava8Format(Files.readAllBytes(file)));
            }
            for (Path file : filesIn(jar.getPath("quiver"), ".properties")) {
                String name = file.toString().replace(".properties", "");
                Files.write(jar.getPath(name + ".class"), bundleAsClass(name, file));
            }
        }
    }

    private static List<Path> filesIn(Path folder, String ending) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(path -> path.toString().endsWith(ending)).toList();
        }
    }

    /** An archive leaves out picocli's Java 5 format, and loading picocli is most of a small question's time. */
    private static byte[] inJava8Format(byte[] bytes) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        ClassVisitor relabel = new ClassVisitor(ASM9, writer) {
            @Override
            public void visit(
                    int version,
                    int access,
                    String name,
                    @Nullable String signature,
                    String parent,
                    String[] interfaces) {
                super.visit(V1_8, access, name, signature, parent, interfaces);
            }
        };
        new ClassReader(bytes).accept(relabel, 0);
        return writer.toByteArray();
    }

    /** {@code ResourceBundle} prefers a class to a file of the same name, and then has nothing to parse. */
    private static byte[] bundleAsClass(String name, Path file) throws IOException {
        Properties texts = new Properties();
        try (Reader in = Files.newBufferedReader(file)) {
            texts.load(in);
        }
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        writer.visit(V1_8, ACC_PUBLIC | ACC_FINAL | ACC_SUPER, name, null, BUNDLE, null);
        MethodVisitor constructor = writer.visitMethod(ACC_PUBLIC, "<init>", "()V", null, null);
        constructor.visitVarInsn(ALOAD, 0);
        constructor.visitMethodInsn(INVOKESPECIAL, BUNDLE, "<init>", "()V", false);
        constructor.visitInsn(RETURN);
        constructor.visitMaxs(0, 0);

        MethodVisitor contents = writer.visitMethod(ACC_PROTECTED, "getContents", "()[[Ljava/lang/Object;", null, null);
        contents.visitLdcInsn(texts.size());
        contents.visitLdcInsn(2);
        contents.visitMultiANewArrayInsn("[[Ljava/lang/Object;", 2);
        int row = 0;
        for (String key : new TreeSet<>(texts.stringPropertyNames())) {
            store(contents, row, 0, key);
            store(contents, row++, 1, texts.getProperty(key));
        }
        contents.visitInsn(ARETURN);
        contents.visitMaxs(0, 0);
        return writer.toByteArray();
    }

    private static void store(MethodVisitor code, int row, int column, String text) {
        code.visitInsn(DUP);
        code.visitLdcInsn(row);
        code.visitInsn(AALOAD);
        code.visitLdcInsn(column);
        code.visitLdcInsn(text);
        code.visitInsn(AASTORE);
    }
}
