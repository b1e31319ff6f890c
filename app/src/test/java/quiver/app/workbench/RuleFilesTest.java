package quiver.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.app.Run;

/** Users' rules in the commands that built-in games have. */
class RuleFilesTest {
    @TempDir
    Path folder;

    @Test
    void tablesAgreeWithTheBuiltInGames() {
        Map.of("wythoff", "wythoff", "unequal", "grundy", "paper-strip", "dawson-kayles")
                .forEach((file, builtIn) -> {
                    assertThat(values(example(file), "--to", "60")).isEqualTo(values(builtIn, "--to", "60"));
                    assertThat(values(example(file), "--to", "12", "--misere"))
                            .isEqualTo(values(builtIn, "--to", "12", "--misere"));
                });
        assertThat(values(example("take-range"), "--to", "7", "--set", "l=2", "--set", "r=3"))
                .isEqualTo(List.of(0, 0, 1, 1, 2, 0, 0, 1));
        assertThat(values(example("wythoff"), "--to", "4", "--set", "a=1")).isEqualTo(List.of(1, 2, 0, 4, 5));
    }

    @Test
    @SuppressWarnings("unchecked")
    void winningMovesLeadToLostPositionsThatCanBeReadBack() {
        for (String position : List.of(
                example("doubling") + " 10 + nim 1",
                example("one-from-each") + " 2 3 5",
                example("k-times") + " 30 3",
                "../examples/TreeCutting.java ((())()())")) {
            var moves = (List<Map<String, String>>)
                    Run.of("solve", position, "--json").json().get("moves");
            assertThat(Run.of("solve", moves.get(0).get("result"), "--json").json())
                    .containsEntry("winner", "second");
        }
    }

    @Test
    void javaRulesHaveTables() {
        assertThat(values("../examples/NoRepeats.java", "--to", "10"))
                .isEqualTo(List.of(0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 4));
    }

    @Test
    void faultsInJavaRulesNameTheirLine() throws IOException {
        String rules = """
                import java.util.*;
                import quiver.theory.impartial.*;
                class Faulty implements Ruleset<Long> {
                    public List<Long> parse(Words words) { return List.of(words.longAt(0)); }
                    public List<List<Long>> options(Long n) { return List.of(List.of(6 / (n - 3))); }
                }
                """;
        Path file = Files.writeString(folder.resolve("my rules.java"), rules);
        assertThat(Run.of("solve", file.toString(), "3").refusal(2))
                .contains("rules.java:5:", "ArithmeticException", "at '3'");
        Files.writeString(file, rules.replace("longAt", "longAtt"));
        assertThat(Run.of("solve", file.toString(), "3").refusal(2)).contains("rules.java:4:", "cannot find symbol");
    }

    @Test
    void guessGivesLawsWithTheirStatus() {
        assertThat(Run.of("guess", example("take-range"), "--to", "400", "--time", "2m", "--json")
                        .json()
                        .get("laws")
                        .toString())
                .contains("text=g(n, l, r) = n % (", "status=checked", "n from 0 to 400");
        assertThat(Run.of("guess", example("take-range"), "--set", "l=2,r=5", "--to", "999", "--time", "2m")
                        .answer())
                .contains("g(n) = n % 7 / 2", "proved: ");
    }

    @Test
    void withoutALawGuessShowsTheTableAndEmitsNothing() {
        assertThat(Run.of("guess", example("unequal"), "--to", "100").answer())
                .contains("No law", "Nim values", "0 1 2 4 7 10 20");
        Run emit = Run.of("guess", example("unequal"), "--to", "100", "--emit", "cpp");
        assertThat(emit.refusal(3)).contains("No law");
        assertThat(emit.out()).isEmpty();
    }

    private static Object values(String game, String... options) {
        return Run.of(Stream.concat(Stream.of("table", game, "--json"), Stream.of(options))
                        .toArray(String[]::new))
                .json()
                .get("values");
    }

    private static String example(String name) {
        return "../examples/" + name + ".game";
    }
}
