package quiver.workbench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.Words;

class RuleFilesTest {
    private static final Budget AMPLE = Budget.standard();

    @Test
    void aRuleFileIsSolvedLikeAnyGame() {
        Ruleset<?> squares = RuleFiles.read(Path.of("../examples/squares.game"), AMPLE);
        assertThat(winner(squares, "5")).isEqualTo(Winner.SECOND);
        assertThat(winner(squares, "6")).isEqualTo(Winner.FIRST);
    }

    @Test
    void javaSourceIsKnownByItsEnding() {
        Ruleset<?> trees = RuleFiles.read(Path.of("../examples/TreeCutting.java"), AMPLE);
        assertThat(winner(trees, "((()())())")).isEqualTo(Winner.SECOND);
    }

    @Test
    void textNeedsNoFile() {
        Ruleset<?> take = RuleFiles.parse("take", "game take(n)\nmove k in 1..min(n, 3) -> (n - k)", AMPLE);
        assertThat(winner(take, "8")).isEqualTo(Winner.SECOND);
    }

    @Test
    void errorsGiveTheirPlaceInEitherLanguage() {
        assertThatThrownBy(() -> RuleFiles.parse("mine", "game g(n)\nmove -> (m)", AMPLE))
                .hasMessageStartingWith("mine:2:10: unknown name 'm'")
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(e.reason().in(Locale.CHINESE)).startsWith("mine:2:10: 未知的名字 'm'"));
        assertThatThrownBy(() -> RuleFiles.read(Path.of("absent.game"), AMPLE))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("absent.game");
        assertThatThrownBy(() -> RuleFiles.parse("long", "#".repeat(200_001), AMPLE))
                .isInstanceOf(LimitException.class);
    }

    @Test
    void theBudgetBoundsTheListingOfMoves(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("nim.game"), "game nim(n)\nmove k in 1..n -> (n - k)");
        Ruleset<?> nim = RuleFiles.read(file, AMPLE.withCancellation(() -> true));
        assertThatThrownBy(() -> optionsOf(nim, "1000")).isInstanceOf(LimitException.class);
    }

    private static <P> Object optionsOf(Ruleset<P> rules, String position) {
        return rules.options(rules.parse(Words.of(position)).get(0));
    }

    private static Winner winner(Ruleset<?> rules, String position) {
        return new Solver(AMPLE).winner(Position.parse("game", rules, Words.of(position)));
    }
}
