package quiver.workbench.internal.emit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The fixed text of one language, from a resource. A line {@code @@ name} starts a section. Sections in capitals are
 * templates with {@code $holes}; the others define the function of their name, and use only earlier ones.
 */
final class Snippets {
    private final Map<String, String> sections = new LinkedHashMap<>();

    Snippets(Dialect dialect) {
        try (InputStream in = Objects.requireNonNull(Snippets.class.getResourceAsStream(dialect.name() + ".txt"))) {
            for (String section :
                    new String(in.readAllBytes(), UTF_8).replace("\r", "").split("(?m)^@@ ")) {
                String[] nameAndText = section.split("\n", 2);
                if (nameAndText.length == 2) {
                    sections.put(nameAndText[0], nameAndText[1].stripTrailing());
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A template with its holes filled. A line is dropped if one of its holes has no filling. */
    List<String> fill(String template, Map<String, String> holes) {
        Pattern hole = Pattern.compile("\\$(\\w+)");
        return Objects.requireNonNull(sections.get(template))
                .lines()
                .filter(line -> hole.matcher(line).results().allMatch(found -> holes.containsKey(found.group(1))))
                .map(line -> hole.matcher(line)
                        .replaceAll(found -> Matcher.quoteReplacement(holes.getOrDefault(found.group(1), ""))))
                .toList();
    }

    /** The functions that {@code code} calls, directly or not, each before its callers. */
    List<List<String>> calledBy(String code) {
        List<String> names = new ArrayList<>(sections.keySet());
        List<List<String>> needed = new ArrayList<>();
        StringBuilder callers = new StringBuilder(code);
        for (int i = names.size() - 1; i >= 0; i--) {
            String text = Objects.requireNonNull(sections.get(names.get(i)));
            if (Pattern.compile("(?<![\\w.])" + names.get(i) + "\\(")
                    .matcher(callers)
                    .find()) {
                needed.add(0, text.lines().toList());
                callers.append('\n').append(text);
            }
        }
        return needed;
    }
}
