package quiver.app.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import quiver.app.Run;
import quiver.app.server.Client;
import quiver.app.server.http.Server;
import tools.jackson.jr.ob.JSON;

/** Asks a command or a route, and lists the keys or the values of its answer. */
final class JsonListing {
    private static final Pattern WORD = Pattern.compile("'([^']*)'|\\S+");
    private static final int LONGEST_VALUE = 600;

    private JsonListing() {}

    /** A question is {@code quiver WORDS}, in which DIR is the release's files, or {@code /api/ROUTE BODY}. */
    static Set<String> keysOf(String question, Path folder, Server server) {
        String[] parts = question.split(" ", 2);
        Set<String> keys = new TreeSet<>();
        if (parts[0].equals("quiver")) {
            Run run = run(parts[1] + " --json", folder);
            assertThat(run.out()).as(question + ": " + run.err()).startsWith("{");
            keys.add("exit " + run.status());
            add("", JSON.std.anyFrom(run.out()), keys);
        } else {
            var response = new Client(server).post(parts[0].substring("/api/".length()), parts[1]);
            keys.add("status " + response.statusCode());
            add("", JSON.std.anyFrom(response.body()), keys);
        }
        return keys;
    }

    /** For {@code WORDS => KEYS}, the values of those keys. Fractions are rounded, and a long value is hashed. */
    static List<String> valuesOf(String question, Path folder) {
        String[] parts = question.split(" => ");
        Map<String, Object> answer = run(parts[0] + " --json", folder).json();
        return Stream.of(parts[1].split(" "))
                .map(key -> {
                    Object value = answer.get(key);
                    String text = value instanceof Double number
                            ? String.format(Locale.ROOT, "%.6f", number)
                            : JSON.std.asString(value);
                    return key + " " + (text.length() > LONGEST_VALUE ? "hash " + text.hashCode() : text);
                })
                .toList();
    }

    private static Run run(String words, Path folder) {
        Stream<String> split = WORD.matcher(words).results().map(word -> word.group(word.group(1) == null ? 0 : 1));
        return Run.of(split.map(word -> word.replace("DIR", folder.toString())).toArray(String[]::new));
    }

    private static void add(String path, Object value, Set<String> keys) {
        if (value instanceof Map<?, ?> object) {
            object.forEach((key, inner) -> {
                keys.add(path + "." + key + " " + typeOf(inner));
                add(path + "." + key, inner, keys);
            });
        } else if (value instanceof List<?> list) {
            for (Object item : list) {
                keys.add(path + "[] " + typeOf(item));
                add(path + "[]", item, keys);
            }
        }
    }

    private static String typeOf(Object value) {
        return value == null
                ? "null"
                : Stream.of(Map.class, List.class, Number.class, Boolean.class, String.class)
                        .filter(type -> type.isInstance(value))
                        .findFirst()
                        .orElseThrow()
                        .getSimpleName();
    }
}
