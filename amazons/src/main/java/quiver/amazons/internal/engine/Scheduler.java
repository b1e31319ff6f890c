package quiver.amazons.internal.engine;

import static quiver.amazons.internal.AmazonsMessages.ENGINE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.Endgame;
import quiver.amazons.internal.exact.MoveResults;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.exact.Range;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.forecast.Log2;
import quiver.amazons.internal.proof.Crew;
import quiver.amazons.internal.proof.ProofTree;
import quiver.amazons.internal.search.Candidate;
import quiver.amazons.internal.search.Parameter;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.search.TreeSearch;
import quiver.support.Budget;

/** Shares a budget between the tree search, which estimates, and the provers, which settle. */
public final class Scheduler {
    private static final int FIRST_ROUND = 64;
    private static final long HEAD_START = 8192;
    private static final int SQUARES_A_DOUBLING = 7;
    private static final int MOST_EXCESS_SQUARES = 27;
    private static final long SPARE_CANDIDATES = 7;
    private static final double PROOF_FACTOR = 8;
    private static final double CLOSE_LOG_ODDS = 2;
    /** Forecasts run high: a proof often ends in time although its forecast is this many doublings above the simulations. */
    private static final int DOUBLINGS_IN_REACH = 11;

    private static final int SEALED_NODES = 4000;
    private static final int FOLLOW_UP_NODES = 20_000;
    private static final int NODES_FOR_ANOTHER_LINE = 200_000;

    /** The lines, of which the first is to be played, and what is proved of the mover's margin. */
    public record Findings(List<Candidate> lines, long simulations, Range margin, MoveResults results) {
        /** Whether a line's first move is proved to win, or to lose. */
        public Answer wins(Candidate line) {
            if (margin.most() <= 0) {
                return Answer.NO;
            }
            return margin.least() > 0 && line.move() == lines.get(0).move() ? Answer.YES : results.wins(line.move());
        }
    }

    private final Settings settings;
    private final TreeSearch search;
    private final ProverPool provers;

    /** The empty squares that will be left at the next turn of a side whose win was just proved, or -1. */
    private int promisedAt = -1;

    public Scheduler(Settings settings) {
        this.settings = settings;
        search = new TreeSearch(settings, 0);
        provers = new ProverPool(ForecastNetwork.bundled());
    }

    public void reset(long seed) {
        search.reset(seed);
        provers.clear();
        promisedAt = -1;
    }

    /** The search has a head start, and then takes turns with the provers. */
    public Findings analyse(Board board, long simulations, int lines, Budget budget) {
        if (simulations < 1 || lines < 1) {
            throw ENGINE.badInput("analysis.empty");
        }
        Endgame endgame = new Endgame(provers, board);
        boolean promised = board.emptyCount() == promisedAt;
        MoveResults results = new MoveResults(provers, board);
        Runnable proveOtherLines = () -> proveOtherLines(endgame, results, lines, budget);
        long done = 0;
        if (!board.canMove()) {
            provers.allowNodes(SEALED_NODES);
            endgame.narrow(budget);
        } else {
            search.moveTo(board);
            long headStart = simulationsBeforeProofs(endgame, promised);
            done = headStart == 0 ? 0 : search.run(half(budget), Math.min(headStart, simulations));
            if (done >= headStart && done < simulations) {
                done = takeTurns(endgame, promised, proveOtherLines, done, simulations, budget);
            }
        }
        if (endgame.margin().least() > 0) {
            promisedAt = board.emptyCount() - 2;
        }
        return new Findings(
                board.canMove() ? lossesLast(candidates(endgame, lines, budget), results, lines) : List.of(),
                done,
                endgame.margin(),
                results);
    }

    /** Works until the winner is known. The search only names a move for a side that has lost. */
    public Findings solve(Board board, Budget budget) {
        Endgame endgame = new Endgame(provers, board);
        if (endgame.isSealed()) {
            provers.allowNodes(Long.MAX_VALUE);
            endgame.decide(budget);
        } else {
            ProofTree tree = new ProofTree(board, provers, settings, false);
            tree.grow(Crew.of(provers), () -> {}, budget);
            if (tree.answer() != Answer.OPEN) {
                endgame.take(1, tree.answer(), tree.winningMove());
            }
        }
        if (!endgame.isDecided()) {
            budget.check();
        }
        if (board.canMove()) {
            search.moveTo(board);
            search.run(budget.withThreads(1), 1);
        }
        return new Findings(
                board.canMove() ? candidates(endgame, 1, budget).subList(0, 1) : List.of(),
                0,
                endgame.margin(),
                new MoveResults(provers, board));
    }

    /** The more open the position, the longer a search must be before a proof has a chance to end within it. */
    private long simulationsBeforeProofs(Endgame endgame, boolean promised) {
        if (settings.get(Parameter.PROOF_NODES) == 0) {
            return Long.MAX_VALUE;
        }
        double excess = endgame.sharedSquares() - settings.get(Parameter.PROOF_SQUARES);
        if (promised || excess <= 0) {
            return 0;
        }
        return excess > MOST_EXCESS_SQUARES ? Long.MAX_VALUE : HEAD_START << (int) (excess / SQUARES_A_DOUBLING);
    }

    /** Searches and proves in ever longer rounds, until nothing is left to find. Returns the simulations done. */
    private long takeTurns(
            Endgame endgame, boolean promised, Runnable afterProofs, long before, long simulations, Budget budget) {
        long done = before;
        do {
            long round = Math.min(simulations - done, endgame.isSealed() ? 1 : Math.max(FIRST_ROUND, done / 2));
            long ran = search.run(half(budget), round);
            done += ran;
            double nodes = settings.get(Parameter.PROOF_NODES) * round * worthOfProofs(endgame, done);
            if (promised && !endgame.isDecided()) {
                // A proof may end in a bound that shows no move, so the next turn can need a search of its own.
                nodes = Math.max(nodes, FOLLOW_UP_NODES);
            }
            provers.allowNodes(endgame.isSealed() ? SEALED_NODES : (long) nodes);
            endgame.narrow(half(budget));
            afterProofs.run();
            if (ran < round) {
                break;
            }
        } while (!endgame.isSealed() && !endgame.margin().isExact() && done < simulations && !budget.isSpent());
        return done;
    }

    /** Once the winner is known, the margin is worth more than estimates. In a close game, a proof that is far off is worth less. */
    private double worthOfProofs(Endgame endgame, long simulations) {
        if (endgame.isDecided()) {
            return PROOF_FACTOR;
        }
        boolean isClose = !endgame.isSealed() && Math.abs(search.best().logOdds()) < CLOSE_LOG_ODDS;
        return isClose && endgame.forecastWork() > Log2.of((float) simulations) + DOUBLINGS_IN_REACH
                ? 1 / PROOF_FACTOR
                : 1;
    }

    /** The tree and the transposition table each get half of the memory. */
    private static Budget half(Budget budget) {
        return budget.withMemory(Math.max(1, budget.memoryBytes() / 2));
    }

    /** In a won position, settles the lines that will be shown. One that loses gives way to the next, which is then tried. */
    private void proveOtherLines(Endgame endgame, MoveResults results, int count, Budget budget) {
        if (count > 1 && endgame.margin().least() > 0) {
            List<Candidate> candidates = candidates(endgame, count, budget);
            int shown = 1;
            for (int i = 1; i < candidates.size() && shown < count; i++) {
                results.attempt(candidates.get(i).move(), NODES_FOR_ANOTHER_LINE, half(budget));
                shown += results.wins(candidates.get(i).move()) == Answer.NO ? 0 : 1;
            }
        }
    }

    private static List<Candidate> lossesLast(List<Candidate> candidates, MoveResults results, int count) {
        return candidates.stream()
                .sorted(Comparator.comparing(line -> results.wins(line.move()) == Answer.NO))
                .limit(count)
                .toList();
    }

    /** The search's lines, with some to spare, and with the move that a proof or a filling calls for put first. */
    private List<Candidate> candidates(Endgame endgame, int count, Budget budget) {
        if (count > 1) {
            search.expandSteps(count, half(budget));
        }
        List<Candidate> candidates =
                new ArrayList<>(search.candidates((int) Math.min(Integer.MAX_VALUE, count + SPARE_CANDIDATES)));
        Candidate best = candidates.get(0);
        int proved = endgame.provedMove();
        int planned = proved == Moves.NONE ? best.move() : proved;
        int move = settings.get(Parameter.PROOF_NODES) == 0 ? planned : endgame.withoutWaste(planned, budget);
        Candidate first = candidates.stream()
                .filter(candidate -> candidate.move() == move)
                .findFirst()
                .orElse(new Candidate(new int[] {move}, best.logOdds(), 0));
        candidates.remove(first);
        candidates.add(0, first);
        return candidates;
    }
}
