package quiver.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreeScanner;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;

/** Reads the sources and the bundles of every module, and holds them to each other. */
class MessagesTest {
    private static final Pattern DECLARATION = Pattern.compile("Bundle (\\w+) =\\s*new Bundle\\(\"([\\w.]+)\"\\)");
    private static final Pattern CALL = Pattern.compile("(?:\\w+\\.)?([A-Z_]+)\\.(?:say|badInput|pastLimit)");
    private static final Pattern CHINESE = Pattern.compile("\\p{IsHan}");
    private static final String BASICS = "quiver.support.messages.basics";

    /** A key that ends in a point is the start of keys that are put together at run time. */
    record Use(String bundle, String key, int arguments, String file) {
        boolean covers(String other) {
            return key.endsWith(".") ? other.startsWith(key) : other.equals(key);
        }
    }

    private static final List<Path> SOURCES = filesIn("java", ".java");
    private static final Map<String, Map<String, String>> ENGLISH = bundles("");
    private static final Map<String, Map<String, String>> TRANSLATED = bundles("_zh");
    private static final List<Use> USES = uses();

    @Test
    void everyTextHasATranslationWithTheSameArguments() {
        List<String> faults = new ArrayList<>();
        ENGLISH.forEach((bundle, texts) -> {
            Map<String, String> translated = TRANSLATED.getOrDefault(bundle, Map.of());
            // The examples in help are commands, which need no translation.
            texts.keySet().removeIf(key -> key.endsWith("usage.footer"));
            assertThat(translated.keySet()).as(bundle).hasSameElementsAs(texts.keySet());
            texts.forEach((key, english) -> {
                String chinese = translated.get(key);
                boolean isProse = english.matches("(?s).*[a-z]{3} [a-z]{2}.*");
                if (!argumentsOf(chinese).equals(argumentsOf(english))
                        || isProse && !CHINESE.matcher(chinese).find()) {
                    faults.add(bundle + " " + key);
                }
            });
        });
        assertThat(faults).isEmpty();
    }

    /** The later text would silently replace the earlier. */
    @Test
    void noBundleHasAKeyTwice() throws IOException {
        List<Path> files = filesIn("resources", ".properties");
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            assertThat(Files.readAllLines(file).stream()
                            .filter(line -> line.matches("[^\\s#]+ =.*"))
                            .map(line -> line.substring(0, line.indexOf(' '))))
                    .as(file.toString())
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    void everyKeyInTheSourceHasATextAndEnoughArguments() {
        assertThat(USES)
                .isNotEmpty()
                .filteredOn(use -> {
                    List<String> texts = ENGLISH.getOrDefault(use.bundle(), Map.of()).entrySet().stream()
                            .filter(text -> use.covers(text.getKey()))
                            .map(Map.Entry::getValue)
                            .toList();
                    return texts.isEmpty()
                            || texts.stream()
                                    .flatMap(text -> argumentsOf(text).stream())
                                    .anyMatch(argument -> argument.charAt(1) - '0' >= use.arguments());
                })
                .isEmpty();
    }

    @Test
    void everyTextIsUsed() {
        ENGLISH.forEach((bundle, texts) -> assertThat(texts.keySet())
                .as(bundle)
                .filteredOn(key -> !bundle.endsWith(".help")
                        && USES.stream().noneMatch(use -> use.bundle().equals(bundle) && use.covers(key)))
                .isEmpty());
    }

    /** Words that users may type, such as a game's Chinese name, are in the bundles too. */
    @Test
    void noJavaFileHoldsChinese() {
        assertThat(SOURCES)
                .filteredOn(file -> CHINESE.matcher(read(file)).find())
                .isEmpty();
    }

    private static Set<String> argumentsOf(String text) {
        return Pattern.compile("\\{\\d}")
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }

    private static List<Use> uses() {
        Map<String, String> declared = new HashMap<>();
        SOURCES.forEach(file -> DECLARATION
                .matcher(read(file))
                .results()
                .forEach(found -> assertThat(declared.put(found.group(1), found.group(2)))
                        .as(found.group(1))
                        .isNull()));
        List<Use> uses = new ArrayList<>();
        var compiler = ToolProvider.getSystemJavaCompiler();
        try (var files = compiler.getStandardFileManager(null, null, StandardCharsets.UTF_8)) {
            var task = (JavacTask) compiler.getTask(
                    null, files, null, List.of("-proc:none"), null, files.getJavaFileObjectsFromPaths(SOURCES));
            for (CompilationUnitTree unit : task.parse()) {
                new TreeScanner<Void, Void>() {
                    @Override
                    public Void visitMethodInvocation(MethodInvocationTree call, Void nothing) {
                        String method = call.getMethodSelect().toString();
                        Matcher constant = CALL.matcher(method);
                        String bundle = constant.matches()
                                ? String.valueOf(declared.get(constant.group(1)))
                                : method.equals("BundledMessage.basic") ? BASICS : null;
                        if (bundle != null) {
                            keysOf(call.getArguments().get(0))
                                    .forEach(key -> uses.add(new Use(
                                            bundle,
                                            key,
                                            call.getArguments().size() - 1,
                                            unit.getSourceFile().getName())));
                        }
                        return super.visitMethodInvocation(call, null);
                    }
                }.scan(unit, null);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return uses;
    }

    /** A key is a literal, a choice between keys, or a literal start and more. Anything else is found in no bundle. */
    private static Stream<String> keysOf(ExpressionTree key) {
        if (key instanceof ParenthesizedTree inner) {
            return keysOf(inner.getExpression());
        }
        if (key instanceof ConditionalExpressionTree choice) {
            return Stream.concat(keysOf(choice.getTrueExpression()), keysOf(choice.getFalseExpression()));
        }
        if (key instanceof BinaryTree sum) {
            return keysOf(sum.getLeftOperand());
        }
        return Stream.of(key instanceof LiteralTree literal ? literal.getValue().toString() : "(" + key + ")");
    }

    private static Map<String, Map<String, String>> bundles(String suffix) {
        Map<String, Map<String, String>> bundles = new TreeMap<>();
        for (Path file : filesIn("resources", ".properties")) {
            String name = file.subpath(5, file.getNameCount())
                    .toString()
                    .replace(".properties", "")
                    .replaceAll("[/\\\\]", ".");
            if (name.endsWith("_zh") != suffix.isEmpty()) {
                Properties texts = new Properties();
                try {
                    texts.load(new StringReader(read(file)));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
                bundles.put(
                        name.replace("_zh", ""),
                        texts.stringPropertyNames().stream().collect(Collectors.toMap(key -> key, texts::getProperty)));
            }
        }
        return bundles;
    }

    private static List<Path> filesIn(String folder, String ending) {
        List<Path> found = new ArrayList<>();
        for (String module : List.of("support", "theory", "workbench", "amazons", "lab", "lab-spark", "app")) {
            Path root = Path.of("..", module, "src", "main", folder);
            try (Stream<Path> files = Files.exists(root) ? Files.walk(root) : Stream.empty()) {
                files.filter(file -> file.toString().endsWith(ending)).forEach(found::add);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
        return found;
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
