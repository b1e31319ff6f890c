package example;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import quiver.support.Budget;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.Words;
import quiver.theory.partizan.GameValue;

/** Solves the sum of a new game and a built-in one, and adds two partizan values. */
public final class TheoryTour {
    /** A move takes a square number of stones. */
    record Squares() implements Ruleset<Long> {
        @Override
        public List<Long> parse(Words words) {
            words.require(1, 1, "a heap");
            return List.of(words.longAt(0));
        }

        @Override
        public List<List<Long>> options(Long heap) {
            List<List<Long>> options = new ArrayList<>();
            for (long root = 1; root * root <= heap; root++) {
                options.add(List.of(heap - root * root));
            }
            return options;
        }
    }

    private TheoryTour() {}

    public static void main(String[] args) {
        Position sum = Position.of("squares", new Squares(), List.of(29L)).plus(Position.parse("nim 3 4 5"));
        Verdict verdict = new Solver(Budget.standard()).solve(sum, 1);
        System.out.println(verdict.winner() + " wins " + sum);
        verdict.moves().forEach(move -> System.out.println("by moving to " + move.result()));
        System.out.println(verdict.reason(Locale.ENGLISH));

        GameValue value = GameValue.parse("{2|0}").plus(GameValue.parse("^"));
        System.out.println(value + " has temperature " + value.temperature());
    }
}
