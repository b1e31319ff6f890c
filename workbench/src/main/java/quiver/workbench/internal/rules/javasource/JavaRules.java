package quiver.workbench.internal.rules.javasource;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Bundle;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;
import quiver.theory.impartial.Ruleset;
import quiver.workbench.internal.rules.compile.Machine;
import quiver.workbench.internal.rules.model.RuleText;

/** Compiles a user's {@link Ruleset} in memory. Unlike a {@code .game} file, it runs with the user's full rights. */
public final class JavaRules {
    static final Bundle JAVA_RULES = new Bundle("quiver.workbench.messages.javarules");

    private static final int LONGEST_FILE = 1_000_000;
    private static final Message HINT = JAVA_RULES.say("hint.class");

    private JavaRules() {}

    public static Ruleset<?> read(Path path, @Nullable Charset encoding) {
        return read(path, encoding, Duration.ofSeconds(Machine.MOST_SECONDS));
    }

    static Ruleset<?> read(Path path, @Nullable Charset encoding, Duration longestCall) {
        return TextSource.of(path, encoding)
                .readAll(LONGEST_FILE, text -> load(new RuleText(path.toString(), text), longestCall));
    }

    private static Ruleset<?> load(RuleText source, Duration longestCall) {
        Map<String, ByteArrayOutputStream> classFiles = compile(source);
        ClassLoader loader = new ClassLoader(JavaRules.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                ByteArrayOutputStream bytes = classFiles.get(name);
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                byte[] watched = LoopWatch.rewrite(bytes.toByteArray());
                return defineClass(name, watched, 0, watched.length);
            }
        };
        RuleGuard guard = new RuleGuard(source, classFiles.keySet(), longestCall);
        return guard.around(
                guard.call(JAVA_RULES.say("start.up"), () -> instantiate(source, loader, classFiles.keySet())));
    }

    private static Map<String, ByteArrayOutputStream> compile(RuleText source) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw JAVA_RULES.badInput("no.compiler");
        }
        Map<String, ByteArrayOutputStream> classFiles = new LinkedHashMap<>();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (JavaFileManager files = new ForwardingJavaFileManager<>(javac.getStandardFileManager(null, null, null)) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location at, String name, JavaFileObject.Kind kind, FileObject from) {
                return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return classFiles.computeIfAbsent(name, unused -> new ByteArrayOutputStream());
                    }
                };
            }
        }) {
            List<String> options = List.of("-proc:none", "-g", "-classpath", System.getProperty("java.class.path"));
            if (javac.getTask(new StringWriter(), files, diagnostics, options, null, List.of(asFile(source)))
                    .call()) {
                return classFiles;
            }
        } catch (IOException e) {
            throw FileErrors.cannot("compile", source.name(), e);
        }
        throw diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .findFirst()
                .map(error -> describe(source, error))
                .orElseGet(() -> source.error(0, JAVA_RULES.say("gave.up"), JAVA_RULES.say("hint.nested")));
    }

    private static JavaFileObject asFile(RuleText source) {
        return new SimpleJavaFileObject(URI.create("memory:/Rules.java"), JavaFileObject.Kind.SOURCE) {
            @Override
            public CharSequence getCharContent(boolean ignoreEncodingErrors) {
                return source.text();
            }

            /** The class may have any name. */
            @Override
            public boolean isNameCompatible(String simpleName, Kind kind) {
                return !simpleName.equals("module-info") && !simpleName.equals("package-info");
            }
        };
    }

    private static BadInputException describe(RuleText source, Diagnostic<?> error) {
        List<String> lines =
                error.getMessage(Locale.ROOT).lines().map(String::strip).toList();
        int offset = (int) Math.min(source.text().length(), Math.max(0, error.getPosition()));
        Message hint = lines.size() > 1 ? Messages.concat(Text.printable(lines.get(1))) : JAVA_RULES.say("hint.first");
        return source.error(offset, Messages.concat(Text.printable(lines.get(0))), hint);
    }

    private static Ruleset<?> instantiate(RuleText source, ClassLoader loader, Iterable<String> names) {
        try {
            List<Class<?>> found = new ArrayList<>();
            for (String name : names) {
                Class<?> type = loader.loadClass(name);
                if (Ruleset.class.isAssignableFrom(type) && !Modifier.isAbstract(type.getModifiers())) {
                    found.add(type);
                }
            }
            Constructor<?> constructor = found.stream()
                    .max(Comparator.comparing(type -> Modifier.isPublic(type.getModifiers()) && !type.isMemberClass()))
                    .orElseThrow(() -> source.error(0, JAVA_RULES.say("no.rules"), HINT))
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            return (Ruleset<?>) constructor.newInstance();
        } catch (InvocationTargetException e) {
            throw new IllegalStateException("the constructor failed", e.getCause());
        } catch (ReflectiveOperationException e) {
            throw source.error(0, JAVA_RULES.say("not.created"), JAVA_RULES.say("hint.constructor", HINT));
        }
    }
}
