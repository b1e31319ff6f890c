package quiver.amazons.internal.measure;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.amazons.internal.search.Candidate;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.search.TreeSearch;
import quiver.support.Budget;

/** The engine's speed, on positions of seeded random games. Each measure first runs once to warm the JVM up. */
public final class Benchmark {
    private static final int SIGNATURE_SIMULATIONS = 200;
    private static final int SEARCHES = 4;

    /** The rates by evaluation and by number of threads. */
    public record Figures(
            Map<String, Long> evaluationsPerSecond,
            Map<Integer, Long> simulationsPerSecond,
            long signature,
            String kernel) {}

    private Benchmark() {}

    /** Each measure takes {@code time}. The search runs on 1, 2, 4 and so on of the budget's threads, and on all. */
    public static Figures run(List<String> assignments, Duration time, Budget budget) {
        Settings settings = Settings.standard().with(assignments);
        Map<String, Long> evaluations = new LinkedHashMap<>();
        for (String name : List.of("classic", "learned")) {
            Evaluator evaluator = settings.with("evaluation", name).evaluators().get();
            evaluateGames(evaluator, time);
            evaluations.put(name, evaluateGames(evaluator, time));
        }
        Map<Integer, Long> simulations = new LinkedHashMap<>();
        for (int threads = 1; threads < 2 * budget.threads(); threads *= 2) {
            Budget share = budget.withThreads(Math.min(threads, budget.threads()));
            TreeSearch search = new TreeSearch(settings, 0);
            searchGame(search, time, share);
            simulations.put(share.threads(), searchGame(search, time, share));
        }
        return new Figures(
                evaluations, simulations, signature(settings), Kernel.fastest().name());
    }

    /** Over all children of each position of whole games, making the moves included. */
    private static long evaluateGames(Evaluator evaluator, Duration time) {
        SplittableRandom random = new SplittableRandom(1);
        Batch batch = new Batch();
        float[] results = new float[LANES];
        long evaluations = 0;
        long start = System.nanoTime();
        do {
            for (Board board = position(0); board.canMove(); board.play(board.randomMove(random))) {
                evaluations += evaluateChildren(board, evaluator, batch, results);
            }
        } while (System.nanoTime() - start < time.toNanos());
        return perSecond(evaluations, start);
    }

    private static int evaluateChildren(Board board, Evaluator evaluator, Batch batch, float[] results) {
        int[] moves = board.legalMoves();
        for (int i = 0; i < moves.length; i++) {
            board.play(moves[i]);
            batch.set(i % LANES, board);
            board.undo(moves[i]);
            if (i % LANES == LANES - 1 || i == moves.length - 1) {
                evaluator.evaluate(batch, results);
            }
        }
        return moves.length;
    }

    /** From positions 0, 10, 20 and 30 moves into a game. */
    private static long searchGame(TreeSearch search, Duration time, Budget budget) {
        long simulations = 0;
        long start = System.nanoTime();
        for (int i = 0; i < SEARCHES; i++) {
            search.moveTo(position(i));
            simulations += search.run(budget.withTime(time.dividedBy(SEARCHES)), Long.MAX_VALUE);
        }
        return perSecond(simulations, start);
    }

    /** Changes whenever the search or the evaluation does, and is the same on every kernel and processor. */
    public static long signature(Settings settings) {
        TreeSearch search = new TreeSearch(settings, 0);
        long signature = 0;
        for (int i = 0; i < SEARCHES; i++) {
            search.moveTo(position(i));
            search.run(Budget.standard().withThreads(1), SIGNATURE_SIMULATIONS);
            for (Candidate candidate : search.candidates(10)) {
                signature = (signature * 31 + candidate.move() * (candidate.visits() + 1L)) % 1_000_000_007;
            }
        }
        return signature;
    }

    private static Board position(int index) {
        SplittableRandom random = new SplittableRandom(2);
        Board board = Board.of(Position.start().fen());
        for (int ply = 0; ply < 10 * index; ply++) {
            board.play(board.randomMove(random));
        }
        return board;
    }

    private static long perSecond(long count, long startNanos) {
        return Math.round(count * 1e9 / (System.nanoTime() - startNanos));
    }
}
