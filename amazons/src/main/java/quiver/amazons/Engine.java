package quiver.amazons;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Endgame;
import quiver.amazons.internal.exact.Range;
import quiver.amazons.internal.exact.Solver;
import quiver.amazons.internal.search.Candidate;
import quiver.amazons.internal.search.Odds;
import quiver.amazons.internal.search.Parameter;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.search.TreeSearch;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Progress;

/**
 * Finds good moves. An engine keeps what it learned for the next position of the same game, and serves one caller at a
 * time.
 */
public final class Engine {
    private static final Duration WARM_UP = Duration.ofMillis(1500);

    private static final int FIRST_ROUND = 64;
    private static final long HEAD_START = 4096;
    private static final int SQUARES_A_DOUBLING = 7;
    private static final int MOST_EXCESS_SQUARES = 27;
    private static final int PREFERRED_MOVES = 8;
    private static final int SEALED_NODES = 4000;
    private static final int FOLLOW_UP_NODES = 20_000;
    private static final int MOST_SQUARES_TO_SOLVE = 50;

    private final Settings settings;
    private final TreeSearch search;
    private final Solver solver;
    /** The empty squares that will be left at the next turn of a side whose win was just proved, or -1. */
    private int promisedAt = -1;

    public Engine() {
        this(List.of());
    }

    /** {@code settings} are written {@code NAME=VALUE}, such as {@code evaluation=classic}. */
    public Engine(List<String> settings) {
        this.settings = Settings.standard().with(settings);
        search = new TreeSearch(this.settings, 0);
        solver = new Solver(this.settings.evaluators());
        // Loading the search's classes takes long enough to make a first move late.
        analyse(Position.start(4, 4), Budget.standard().withThreads(1), 2, 1);
        newGame(0);
    }

    /** Forgets the past. After this, an analysis on one thread that ends by its count depends on the seed alone. */
    public void newGame(long seed) {
        search.reset(seed);
        solver.clear();
        promisedAt = -1;
    }

    /** Thinks until the budget is spent or the result is proved, and gives one line. */
    public Analysis analyse(Position position, Budget budget) {
        return analyse(position, budget, Long.MAX_VALUE, 1);
    }

    /** Also stops after {@code simulations}, and gives up to {@code lines} lines. */
    public Analysis analyse(Position position, Budget budget, long simulations, int lines) {
        if (simulations < 1 || lines < 1) {
            throw new BadInputException("an analysis needs at least one simulation and one line");
        }
        Board board = Board.of(position);
        Endgame endgame = new Endgame(solver, board);
        boolean promised = board.emptyCount() == promisedAt;
        long done = 0;
        if (!board.canMove()) {
            solver.allowNodes(SEALED_NODES);
            endgame.narrow(new int[0], budget);
        } else {
            search.moveTo(board);
            long headStart = simulationsBeforeProofs(endgame, promised);
            done = headStart == 0 ? 0 : search.run(half(budget), Math.min(headStart, simulations));
            if (done >= headStart && done < simulations) {
                done = searchAndProve(endgame, promised, budget, done, simulations);
            }
        }
        if (endgame.margin().least() > 0) {
            promisedAt = board.emptyCount() - 2;
        }
        return conclude(board.canMove() ? lines(endgame, lines, budget) : List.of(), done, endgame);
    }

    /**
     * Proves the winner, with no estimate to fall back on: a spent budget throws {@code LimitException}. The margin
     * is left open, and the one line is a winning move if there is one.
     */
    public Analysis solve(Position position, Budget budget) {
        Board board = Board.of(position);
        Endgame endgame = new Endgame(solver, board);
        if (!endgame.isSealed() && endgame.sharedSquares() > MOST_SQUARES_TO_SOLVE) {
            throw new LimitException("both sides can reach " + endgame.sharedSquares()
                    + " squares; the limit for proofs is " + MOST_SQUARES_TO_SOLVE);
        }
        int[] preferred = {};
        if (board.canMove()) {
            // A first move that loses costs far more to refute than this search does.
            search.moveTo(board);
            int squares = endgame.sharedSquares();
            search.run(half(budget).withThreads(1), squares < 16 ? 1 : 200L << Math.min(squares - 16, 10));
            preferred = squares < 16 ? preferred : bestMoves();
        }
        solver.allowNodes(Long.MAX_VALUE);
        endgame.decide(preferred, half(budget));
        if (!endgame.isDecided()) {
            budget.check();
        }
        return conclude(board.canMove() ? lines(endgame, 1, budget) : List.of(), 0, endgame);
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

    /** Takes turns with the solver, in ever longer rounds, until nothing is left to find. */
    private long searchAndProve(Endgame endgame, boolean promised, Budget budget, long before, long simulations) {
        long done = before;
        do {
            long round = Math.min(simulations - done, endgame.isSealed() ? 1 : Math.max(FIRST_ROUND, done / 2));
            long ran = search.run(half(budget), round);
            done += ran;
            // Once the winner is known, the margin is worth more than further estimates.
            double nodes = settings.get(Parameter.PROOF_NODES) * round * (endgame.isDecided() ? 8 : 1);
            if (promised && !endgame.isDecided()) {
                // A proof may end in a bound that shows no move, so the next turn can need a search of its own.
                nodes = Math.max(nodes, FOLLOW_UP_NODES);
            }
            solver.allowNodes(endgame.isSealed() ? SEALED_NODES : (long) nodes);
            endgame.narrow(bestMoves(), half(budget));
            if (ran < round) {
                break;
            }
        } while (!endgame.isSealed() && !endgame.margin().isExact() && done < simulations && !budget.isSpent());
        return done;
    }

    private int[] bestMoves() {
        return search.candidates(PREFERRED_MOVES).stream()
                .mapToInt(Candidate::move)
                .toArray();
    }

    /** The tree and the table of proofs each get half of the memory. */
    private static Budget half(Budget budget) {
        return budget.withMemory(Math.max(1, budget.memoryBytes() / 2));
    }

    /** The search's lines, with the move that a proof or a filling calls for put first. */
    private List<Line> lines(Endgame endgame, int count, Budget budget) {
        List<Candidate> candidates = new ArrayList<>(search.candidates(Math.max(count, PREFERRED_MOVES)));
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
        List<Line> lines = new ArrayList<>();
        for (Candidate candidate : candidates.subList(0, Math.min(count, candidates.size()))) {
            boolean won = endgame.margin().least() > 0 && lines.isEmpty();
            double chance = won ? 1 : endgame.margin().most() <= 0 ? 0 : Odds.chanceOf(candidate.logOdds());
            lines.add(new Line(
                    Arrays.stream(candidate.moves()).mapToObj(Moves::toMove).toList(), chance, candidate.visits()));
        }
        return lines;
    }

    private static Analysis conclude(List<Line> lines, long simulations, Endgame endgame) {
        Range margin = endgame.margin();
        OptionalInt proved = endgame.isDecided()
                ? OptionalInt.of(margin.least() > 0 ? margin.least() : margin.most())
                : OptionalInt.empty();
        return new Analysis(lines, simulations, proved, margin.isExact());
    }

    /** Plays for a second and a half, so that the JVM has compiled the search before a clock runs. */
    public void warmUp(Budget budget) {
        Budget practice = budget.withTime(WARM_UP).withThreads(1).withProgress(Progress.NONE);
        SplittableRandom random = new SplittableRandom(0);
        while (!practice.isSpent()) {
            Position position = Position.start();
            for (int ply = 0; position.winner().isEmpty() && !practice.isSpent(); ply++) {
                Move best = analyse(position, practice, 60, 1).best().orElseThrow();
                position =
                        position.play(ply < 2 ? Moves.toMove(Board.of(position).randomMove(random)) : best);
            }
        }
        newGame(0);
    }
}
