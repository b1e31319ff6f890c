package quiver.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Locale;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

class MainTest {
    @Test
    void listsCommandsWhenGivenNone() {
        assertThat(Run.of().answer()).contains("amazons", "Examples:");
        assertThat(Run.of("amazons").answer()).contains("Usage: quiver amazons", "Prove the winner");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "amazons engine",
                "amazons engine --protocol botzone",
                "amazons engine --protocol sau",
                "amazons convert -",
                "play nim 3 4"
            })
    void refusesAnEndlessLine(String command) {
        assertThat(Run.withInput("x".repeat(2 << 20), command.split(" ")).refusal(3))
                .contains("1,048,576 characters");
    }

    static Stream<String> commands() {
        return below(new Main().parserFor(List.of()), "");
    }

    private static Stream<String> below(CommandLine command, String words) {
        return Stream.concat(
                Stream.of(words.strip()),
                command.getSubcommands().entrySet().stream()
                        .flatMap(inner -> below(inner.getValue(), words + " " + inner.getKey())));
    }

    @ParameterizedTest
    @MethodSource("commands")
    void everyCommandHasHelpAndErrorsInBothLanguages(String command) {
        assertThat(Run.of((command + " --help").strip().split(" ")).answer()).contains("Usage:", "Examples:\n  ");
        assertThat(Run.of((command + " --lang zh --help").strip().split(" ")).answer())
                .contains("用法：", "示例：\n  ");
        assertThat(Run.of((command + " --lang zh --no-such-flag").strip().split(" "))
                        .refusal(2))
                .containsPattern("\\p{IsHan}");
    }

    @Test
    void everyTextOfHelpBelongsToAnArgumentOrACommand() {
        ResourceBundle help = ResourceBundle.getBundle("quiver.app.messages.help", Locale.ROOT);
        Set<String> unused = new TreeSet<>(help.keySet());
        unused.removeIf(key -> key.contains("usage."));
        for (var open = new ArrayDeque<>(List.of(new Main().parserFor(List.of()))); !open.isEmpty(); ) {
            var command = open.pop().getCommandSpec();
            open.addAll(command.subcommands().values());
            String prefix = command.qualifiedName(".") + ".";
            assertThat(help.keySet()).contains(prefix + "usage.description", prefix + "usage.footer");
            Stream.concat(
                            command.options().stream()
                                    .map(option -> Stream.of(option.names()).map(name -> name.replaceFirst("-+", ""))),
                            command.positionalParameters().stream()
                                    .map(each -> Stream.of(each.paramLabel() + "[" + each.index() + "]")))
                    .map(names -> names.flatMap(name -> Stream.of(prefix + name, name))
                            .toList())
                    .forEach(keys -> {
                        assertThat(help.keySet()).containsAnyElementsOf(keys);
                        keys.stream().filter(help::containsKey).findFirst().ifPresent(unused::remove);
                    });
        }
        assertThat(unused).isEmpty();
    }

    @Test
    void suggestsTheNearestCommand() {
        assertThat(Run.of("amazon").refusal(2)).contains("did you mean amazons?");
    }
}
