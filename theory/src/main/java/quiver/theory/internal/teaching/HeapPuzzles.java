package quiver.theory.internal.teaching;

import static quiver.theory.internal.teaching.Exercise.TEACHING;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.Winner;

/** Puzzles of impartial games. Each level brings a new game or larger heaps, and leaves a guess less chance. */
public final class HeapPuzzles {
    /** A game with so many heaps, of sizes from {@code least} to {@code most}. */
    private record Pattern(String game, int heaps, int least, int most) {
        String draw(int growth, SplittableRandom random) {
            return random.ints(heaps, least, most + growth + 1)
                    .mapToObj(Integer::toString)
                    .collect(Collectors.joining(" ", game + " ", ""));
        }
    }

    private static final Pattern MISERE_NIM = new Pattern("nim", 4, 1, 3);
    private static final List<List<Pattern>> LADDER = List.of(
            List.of(new Pattern("bash:2", 1, 4, 11)),
            List.of(new Pattern("bash:4", 1, 11, 24)),
            List.of(new Pattern("nim", 2, 2, 7)),
            List.of(new Pattern("nim", 3, 1, 5)),
            List.of(new Pattern("nim", 3, 3, 9)),
            List.of(new Pattern("subtraction:1,3,4", 1, 8, 20)),
            List.of(new Pattern("bash:3", 1, 5, 14), new Pattern("nim", 1, 2, 7)),
            List.of(new Pattern("bash:4", 3, 5, 14)),
            List.of(MISERE_NIM),
            List.of(new Pattern("wythoff", 2, 3, 10)),
            List.of(new Pattern("nim", 4, 3, 13)),
            List.of(new Pattern("staircase", 5, 0, 5)),
            List.of(new Pattern("kayles", 2, 2, 7)),
            List.of(new Pattern("fibonacci", 1, 14, 33)));
    /** Past the ladder, a puzzle is a sum of these. */
    private static final List<Pattern> SUMMANDS = List.of(
            new Pattern("nim", 2, 2, 6),
            new Pattern("bash:3", 1, 5, 10),
            new Pattern("subtraction:1,3,4", 1, 5, 10),
            new Pattern("kayles", 1, 3, 6),
            new Pattern("dawson-kayles", 1, 4, 7),
            new Pattern("grundy", 1, 4, 7));

    private static final int LEVELS_A_SUMMAND = 8;
    private static final int MOST_SUMMANDS = 4;
    private static final int LEVELS_A_STONE = 4;
    private static final int MOST_GROWTH = 8;
    private static final int MOST_CANDIDATES = 12;
    private static final int MOVES_NAMED = 3;

    private HeapPuzzles() {}

    /** Levels count from 1. Of a few won positions, it is the one with the smallest share of winning moves. */
    public static Exercise of(int level, long seed, Budget budget) {
        SplittableRandom random = new SplittableRandom(seed * 1_000_003 + level);
        Solver solver = new Solver(budget);
        Position hardest = won(level, random, solver);
        for (int tried = 1; tried < Math.min(MOST_CANDIDATES, 1 + level / 3); tried++) {
            Position other = won(level, random, solver);
            hardest = winningShare(other, solver) < winningShare(hardest, solver) ? other : hardest;
        }
        Verdict verdict = solver.solve(hardest, MOVES_NAMED);
        List<Message> reason = new ArrayList<>(verdict.reason());
        verdict.moves().forEach(move -> reason.add(TEACHING.say("puzzle.move", move.description())));
        return new Exercise(
                hardest.toString(),
                hardest.isMisere(),
                false,
                TEACHING.say("puzzle.title", level),
                TEACHING.say(hardest.isMisere() ? "puzzle.misere" : "puzzle.task"),
                Optional.of(Messages.join("\n", reason)));
    }

    private static Position won(int level, SplittableRandom random, Solver solver) {
        int beyond = Math.max(0, level - LADDER.size());
        int growth = Math.min(MOST_GROWTH, beyond / LEVELS_A_STONE);
        while (true) {
            List<Pattern> patterns = beyond == 0
                    ? LADDER.get(level - 1)
                    : random.ints(0, SUMMANDS.size())
                            .distinct()
                            .limit(Math.min(MOST_SUMMANDS, 2 + beyond / LEVELS_A_SUMMAND))
                            .mapToObj(SUMMANDS::get)
                            .toList();
            Position drawn = Position.parse(
                    patterns.stream().map(each -> each.draw(growth, random)).collect(Collectors.joining(" + ")));
            Position position = patterns.contains(MISERE_NIM) ? drawn.misere() : drawn;
            if (solver.winner(position) == Winner.FIRST && winningShare(position, solver) <= 0.5) {
                return position;
            }
        }
    }

    private static double winningShare(Position position, Solver solver) {
        int all = 0;
        int winning = 0;
        for (Move move : position.moves()) {
            all++;
            winning += solver.winner(move.result()) == Winner.SECOND ? 1 : 0;
        }
        return (double) winning / all;
    }
}
