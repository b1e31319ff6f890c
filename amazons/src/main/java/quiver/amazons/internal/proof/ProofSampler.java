package quiver.amazons.internal.proof;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.Endgame;
import quiver.amazons.internal.exact.ProofAttempt;
import quiver.amazons.internal.exact.Prospect;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.search.Candidate;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.search.TreeSearch;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.Progress;

/**
 * Knuth's estimate of a proof's size. A probe follows the engine's moves for the likely winner, and random ones for the loser,
 * down to a position that is soon proved. That work, over the chance of coming there, is one estimate of the whole.
 */
public final class ProofSampler {
    private static final int SIMULATIONS = 40_000;
    private static final long MOST_WORK = 1 << 23;
    /** A position with a larger forecast is not worth a try. */
    private static final float LARGEST_TRY = 29;
    /** The loser's moves are drawn by this power of their forecasts, since a few dear ones make up most of a proof. */
    private static final double FOCUS = 0.7;

    /** The side that the engine favours, one core's time to prove its win, and the probes that ended in its loss. */
    public record Estimate(boolean moverWins, int probes, int upsets, double seconds) {
        public Message time() {
            return ProofStanding.roughly(Duration.ofSeconds((long) Math.min(1e18, seconds)));
        }
    }

    private final ProverPool provers;
    private final TreeSearch engine;
    private final Map<Board, Candidate> advice = new TreeMap<>(Board::compare);
    private final SplittableRandom random = new SplittableRandom(1);
    private long provingNanos;
    private int upsets;

    /** The {@code settings} are the engine's. */
    public ProofSampler(ForecastNetwork network, List<String> settings) {
        provers = new ProverPool(network);
        engine = new TreeSearch(Settings.standard().with(settings), 0);
    }

    /**
     * A position that is soon proved needs no probes.
     *
     * @throws quiver.support.LimitException if the position is too open, or the budget ends first
     */
    public Estimate estimate(String fen, int probes, Budget budget) {
        Board start = Board.of(fen);
        new Endgame(provers, start).requireWithinReach();
        Budget core = budget.withThreads(1).withProgress(Progress.NONE);
        ProofAttempt whole = prove(start, core);
        if (whole.answer() != Answer.OPEN) {
            return new Estimate(whole.answer() == Answer.YES, 0, 0, provingNanos / 1e9);
        }
        Candidate best = advise(start, core);
        boolean moverWins = best.logOdds() > 0;
        // The first try has only warmed the JVM up.
        provingNanos = 0;
        double work = 0;
        long proved = 0;
        for (int done = 0; done < probes; done++) {
            budget.progress().report("probes", done, probes);
            long before = provers.work();
            work += probe(moverWins ? start.after(best.move()) : start, core);
            proved += provers.work() - before;
        }
        return new Estimate(moverWins, probes, upsets, work / probes * provingNanos / 1e9 / Math.max(1, proved));
    }

    /** The work of a proof that the mover loses. */
    private double probe(Board board, Budget budget) {
        List<Prospect> moves =
                provers.survey(board, Arrays.stream(board.legalMoves()).boxed().toList(), 0, budget);
        if (moves.isEmpty()) {
            return 1;
        }
        Prospect drawn = moves.get(0);
        double sum = 0;
        for (Prospect move : moves) {
            double weight = weight(move);
            sum += weight;
            drawn = random.nextDouble() * sum < weight ? move : drawn;
        }
        double standsFor = sum / weight(drawn);
        Board next = board.after(drawn.move());
        if (drawn.toWin() < LARGEST_TRY || !next.canMove()) {
            ProofAttempt attempt = prove(next, budget);
            if (attempt.answer() != Answer.OPEN) {
                upsets += attempt.answer() == Answer.NO ? 1 : 0;
                return standsFor * (double) attempt.work();
            }
        }
        return standsFor * probe(next.after(advise(next, budget).move()), budget);
    }

    private static double weight(Prospect move) {
        return Math.pow(2, FOCUS * move.toWin());
    }

    private ProofAttempt prove(Board board, Budget budget) {
        long start = System.nanoTime();
        ProofAttempt attempt = provers.settle(board, MOST_WORK, budget);
        provingNanos += System.nanoTime() - start;
        budget.check();
        return attempt;
    }

    private Candidate advise(Board board, Budget budget) {
        return advice.computeIfAbsent(board, unseen -> {
            engine.moveTo(unseen);
            engine.run(budget, SIMULATIONS);
            budget.check();
            return engine.best();
        });
    }
}
