package quiver.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import picocli.CommandLine;

/**
 * Holds the manual to the product. A command after {@code $} is run in a shell and must print the lines below it, in
 * which {@code …} stands for any text. A block that opens with a language and a file name is saved as that file.
 */
class ManualTest {
    private static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    private static final Pattern BLOCK =
            Pattern.compile("^```\\w* ?(\\S*)\n(.*?)^```", Pattern.MULTILINE | Pattern.DOTALL);
    private static final Pattern COMMAND = Pattern.compile("(?m)(?:^(?:\\./)?|^  |`)quiver ([a-z][^`#|<>\n]*)");
    private static final Pattern LINK = Pattern.compile("]\\((?!http)([^)#]*)#?([^)]*)\\)");

    static List<String> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of("README.md", "README.zh.md"), docs.map(page -> "docs/" + page.getFileName()))
                    .filter(name -> name.endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("pages")
    @DisabledOnOs(OS.WINDOWS)
    void commandsPrintWhatIsShown(String page, @TempDir Path folder) throws Exception {
        Files.createSymbolicLink(folder.resolve("examples"), ROOT.resolve("examples"));
        for (MatchResult block : BLOCK.matcher(read(page)).results().toList()) {
            if (!block.group(1).isEmpty()) {
                Files.writeString(folder.resolve(block.group(1)), block.group(2));
            }
            String[] sessions = block.group(2).split("(?m)^\\$ ", -1);
            for (String session : List.of(sessions).subList(1, sessions.length)) {
                String[] commandAndOutput = session.split("\n", 2);
                for (String tool : List.of("python3", "g++")) {
                    assumeTrue(
                            !session.contains(tool)
                                    || !shell("command -v " + tool, folder).isEmpty(),
                            tool);
                }
                String expected = Stream.of(commandAndOutput[1].strip().split("…", -1))
                        .map(Pattern::quote)
                        .collect(Collectors.joining("(?s:.*)"));
                assertThat(shell(commandAndOutput[0], folder))
                        .as(commandAndOutput[0])
                        .matches(expected);
            }
        }
    }

    /** Commands shown without output are too slow to run, or need the reader's files, so their words are checked. */
    @ParameterizedTest
    @MethodSource("pages")
    void commandsAndOptionsExist(String page) throws IOException {
        COMMAND.matcher(read(page)).results().map(found -> found.group(1)).forEach(ManualTest::assertWordsExist);
    }

    @ParameterizedTest
    @MethodSource("pages")
    void linksLeadSomewhere(String page) throws IOException {
        for (MatchResult link :
                LINK.matcher(BLOCK.matcher(read(page)).replaceAll("")).results().toList()) {
            Path target = link.group(1).isEmpty()
                    ? ROOT.resolve(page)
                    : ROOT.resolve(page).resolveSibling(link.group(1));
            assertThat(target).exists();
            if (!link.group(2).isEmpty()) {
                assertThat(Files.readAllLines(target).stream()
                                .filter(line -> line.startsWith("#"))
                                .map(line -> line.toLowerCase(Locale.ROOT)
                                        .replaceAll("^#+ |[^\\p{L}\\d -]", "")
                                        .replace(' ', '-')))
                        .contains(link.group(2));
            }
        }
    }

    static Stream<String> commands() {
        return Stream.concat(Stream.of("--help"), commandsUnder("", new Main().parserFor(List.of())));
    }

    private static Stream<String> commandsUnder(String prefix, CommandLine parser) {
        return parser.getSubcommands().entrySet().stream()
                .filter(entry -> entry.getKey().equals(entry.getValue().getCommandName()))
                .flatMap(entry -> Stream.concat(
                        Stream.of(prefix + entry.getKey() + " --help"),
                        commandsUnder(prefix + entry.getKey() + " ", entry.getValue())));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyHelpHasAnExample(String command) {
        String help = Run.of(command.split(" ")).answer();
        assertThat(help)
                .containsPattern("(?s)Examples?:.*quiver "
                        + command.replace(" --help", "").replace("--help", ""));
        COMMAND.matcher(help).results().map(found -> found.group(1)).forEach(ManualTest::assertWordsExist);
    }

    private static void assertWordsExist(String command) {
        List<String> words = new ArrayList<>(
                List.of(command.replaceAll("'[^']*'?|[\\[\\]]", " ").split("\\s+")));
        CommandLine parser = new Main().parserFor(words);
        assertThat(parser.getSubcommands()).as(command).containsKey(words.get(0));
        while (!words.isEmpty() && parser.getSubcommands().containsKey(words.get(0))) {
            parser = parser.getSubcommands().get(words.remove(0));
        }
        words.removeIf(word -> !word.startsWith("--"));
        assertThat(parser.getCommandSpec().optionsMap().keySet()).as(command).containsAll(words);
    }

    private static String read(String page) throws IOException {
        return Files.readString(ROOT.resolve(page));
    }

    private static String shell(String command, Path folder) throws IOException {
        String quiver = "quiver() { \"$JAVA\" -XX:+UseSerialGC quiver.app.Main \"$@\"; }; ";
        var builder = new ProcessBuilder("sh", "-c", quiver + command);
        builder.environment().put("JAVA", System.getProperty("java.home") + "/bin/java");
        builder.environment().put("CLASSPATH", System.getProperty("java.class.path"));
        Process process =
                builder.directory(folder.toFile()).redirectErrorStream(true).start();
        process.getOutputStream().close();
        return new String(process.getInputStream().readAllBytes(), UTF_8).strip();
    }
}
