package quiver.workbench.internal.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * All the text of one target language, from a resource. A line {@code @@ name} starts a section, which may go on in
 * that line. Sections in capitals are templates with {@code $holes}; the others define the function of their name, and
 * use only earlier ones. What a language can do shows in the templates that it has.
 */
final class Dialect {
    private static final Pattern HOLE = Pattern.compile("\\$(\\d|\\w+)");

    private final Map<String, String> sections = new LinkedHashMap<>();

    Dialect(String language) {
        try (InputStream in = Objects.requireNonNull(Dialect.class.getResourceAsStream(language + ".txt"))) {
            List<String> parts = List.of(
                    new String(in.readAllBytes(), UTF_8).replace("\r", "").split("(?m)^@@ "));
            for (String section : parts.subList(1, parts.size())) {
                String[] nameAndText = section.split("\\s", 2);
                sections.put(nameAndText[0], nameAndText[1].stripTrailing());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Whether integers have no bounds, and division rounds down. */
    boolean hasMathematicalIntegers() {
        return !sections.containsKey("WIDENED");
    }

    /** Whether the usual operators work on wide integers, and widen a plain operand by themselves. */
    boolean hasWideOperators() {
        return !sections.containsKey("WIDE_ADD");
    }

    /** Whether a list can be written where it is used. If not, it becomes a table. */
    boolean hasListLiterals() {
        return sections.containsKey("CALL_LIST");
    }

    /** A template that every language has; see {@link #find}. */
    String write(String template, String... parts) {
        return find(template, List.of(parts)).orElseThrow();
    }

    /** The text inside a template, or as it is if the language has no need of that. */
    String adapted(String template, String text) {
        return find(template, List.of(text)).orElse(text);
    }

    /** A template, if the language has it, with the parts as {@code $1}, {@code $2} and so on, and joined as {@code $all}. */
    Optional<String> find(String template, List<String> parts) {
        if (!sections.containsKey(template)) {
            return Optional.empty();
        }
        Map<String, String> holes = new HashMap<>(Map.of("all", String.join(", ", parts)));
        for (int i = 0; i < parts.size(); i++) {
            holes.put(Integer.toString(i + 1), parts.get(i));
        }
        return Optional.of(fill(template, holes));
    }

    /** A template with its holes filled. A line is dropped if one of its holes has no filling. */
    String fill(String template, Map<String, String> holes) {
        return Objects.requireNonNull(sections.get(template))
                .lines()
                .filter(line -> HOLE.matcher(line).results().allMatch(found -> holes.containsKey(found.group(1))))
                .map(line -> fillLine(line, holes))
                .collect(Collectors.joining("\n"));
    }

    /** Every line of a filling is indented as its first is. */
    private static String fillLine(String line, Map<String, String> holes) {
        String indent = " ".repeat(line.length() - line.stripLeading().length());
        return HOLE.matcher(line)
                .replaceAll(found -> Matcher.quoteReplacement(holes.getOrDefault(found.group(1), "")))
                .replaceAll("\n(?=.)", "\n" + indent);
    }

    /** The functions that {@code code} calls, directly or not, each before its callers. */
    List<String> calledBy(String code) {
        List<String> names = new ArrayList<>(sections.keySet());
        List<String> needed = new ArrayList<>();
        StringBuilder callers = new StringBuilder(code);
        for (int i = names.size() - 1; i >= 0; i--) {
            String text = Objects.requireNonNull(sections.get(names.get(i)));
            Pattern call = Pattern.compile("(?<![\\w.])" + names.get(i) + "\\(");
            if (call.matcher(callers).find()) {
                needed.add(0, text);
                callers.append('\n').append(text);
            }
        }
        return needed;
    }
}
