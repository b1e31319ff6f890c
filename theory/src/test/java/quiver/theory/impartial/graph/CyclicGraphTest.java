package quiver.theory.impartial.graph;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.Budget;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.Words;

/** Sums on random graphs with cycles, against a retrograde analysis of all whole positions. */
class CyclicGraphTest {
    @TempDir
    Path folder;

    /** The graph's moves without its labels, so that the general solver must find the cycles itself. */
    private record Unlabelled(GameGraph graph) implements Ruleset<Integer> {
        @Override
        public List<Integer> parse(Words words) {
            return graph.parse(words);
        }

        @Override
        public Iterable<List<Integer>> options(Integer vertex) {
            return graph.options(vertex);
        }
    }

    @ParameterizedTest
    @CsvSource({"false,false", "true,false", "false,true"})
    void outcomesAreRightAndListedMovesEndTheGame(boolean searched, boolean misere) throws IOException {
        SplittableRandom random = new SplittableRandom(7);
        Set<Winner> met = new HashSet<>();
        for (int round = 0; round < 120; round++) {
            GameGraph graph = randomGraph(random);
            Ruleset<Integer> rules = searched ? new Unlabelled(graph) : graph;
            List<Integer> tokens =
                    random.ints(1 + round % 2, 0, graph.vertices()).boxed().toList();
            Position start = Position.of("g", rules, tokens).plus(Position.parse("nim " + random.nextInt(3)));
            Map<Position, Winner> outcomes = retrograde(misere ? start.misere() : start);
            Map<Position, Verdict> verdicts = new HashMap<>();
            outcomes.forEach((position, winner) -> {
                Verdict verdict = new Solver(Budget.standard()).solve(position, 100);
                assertThat(verdict.winner()).as("%s", position).isEqualTo(winner);
                assertThat(verdict.moves()).allMatch(move -> outcomes.get(move.result()) == Winner.SECOND);
                assertThat(verdict.moves().isEmpty())
                        .isEqualTo(winner != Winner.FIRST
                                || results(position.moves()).isEmpty());
                verdicts.put(position, verdict);
            });
            met.addAll(outcomes.values());
            assertEveryLineEnds(verdicts);
        }
        assertThat(met).hasSize(3);
    }

    private GameGraph randomGraph(SplittableRandom random) throws IOException {
        StringBuilder text = new StringBuilder("1 0\n");
        for (int edge = random.nextInt(4, 14); edge > 0; edge--) {
            int from = random.nextInt(1, 8);
            text.append(from + " " + random.nextInt(random.nextInt(4) == 0 ? 8 : from) + "\n");
        }
        return GameGraph.read(Files.writeString(folder.resolve("edges.txt"), text), FirstLine.EDGE);
    }

    private static Map<Position, Winner> retrograde(Position start) {
        Map<Position, Winner> outcomes = new HashMap<>(Map.of(start, Winner.DRAW));
        List<Position> all = new ArrayList<>(List.of(start));
        for (int i = 0; i < all.size(); i++) {
            results(all.get(i).moves()).stream()
                    .filter(next -> outcomes.put(next, Winner.DRAW) == null)
                    .forEach(all::add);
        }
        for (boolean changed = true; changed; ) {
            changed = false;
            for (Position position : all) {
                List<Winner> next =
                        results(position.moves()).stream().map(outcomes::get).toList();
                Winner winner = next.contains(Winner.SECOND) || next.isEmpty() && position.isMisere()
                        ? Winner.FIRST
                        : next.contains(Winner.DRAW) ? Winner.DRAW : Winner.SECOND;
                changed |= outcomes.put(position, winner) != winner;
            }
        }
        return outcomes;
    }

    /** With the winner playing any listed move and the loser any move at all, no position can come round again. */
    private static void assertEveryLineEnds(Map<Position, Verdict> verdicts) {
        Set<Position> open = new HashSet<>(verdicts.keySet());
        open.removeIf(position -> verdicts.get(position).winner() == Winner.DRAW);
        for (boolean shrank = true; shrank; ) {
            shrank = open.removeIf(position -> {
                Verdict verdict = verdicts.get(position);
                return results(verdict.winner() == Winner.FIRST ? verdict.moves() : position.moves()).stream()
                        .noneMatch(open::contains);
            });
        }
        assertThat(open).isEmpty();
    }

    private static List<Position> results(Iterable<Move> moves) {
        List<Position> results = new ArrayList<>();
        moves.forEach(move -> results.add(move.result()));
        return results;
    }
}
