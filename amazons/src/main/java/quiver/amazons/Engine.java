package quiver.amazons;

import java.time.Duration;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.engine.Scheduler;
import quiver.support.Budget;
import quiver.support.Progress;

/**
 * Finds good moves, by a tree search and a prover. An engine keeps what it learned for the next position of the same
 * game, and serves one caller at a time.
 */
public final class Engine {
    private static final Duration WARM_UP = Duration.ofMillis(1500);
    private static final long FIRST_UPDATE_MILLIS = 150;
    private static final long MOST_MILLIS_BETWEEN_UPDATES = 1000;

    private final Scheduler scheduler;

    public Engine() {
        this(EngineSettings.standard());
    }

    /**
     * An engine with settings that are written {@code NAME=VALUE}.
     *
     * @throws quiver.support.BadInputException as {@link EngineSettings#with(List)} does
     */
    public Engine(List<String> settings) {
        this(EngineSettings.standard().with(settings));
    }

    public Engine(EngineSettings settings) {
        scheduler = new Scheduler(settings.settings);
        // Loading the search's classes takes long enough to make a first move late.
        analyse(Position.start(4, 4), 2, 1, Budget.standard().withThreads(1));
        newGame(0);
    }

    /** Forgets the past. After this, an analysis on one thread that ends by its count depends on the seed alone. */
    public void newGame(long seed) {
        scheduler.reset(seed);
    }

    /** Thinks until the budget is spent or the result is proved, and gives one line. */
    public Analysis analyse(Position position, Budget budget) {
        return analyse(position, Long.MAX_VALUE, 1, budget);
    }

    /**
     * Also stops after {@code simulations}, and gives up to {@code lines} lines.
     *
     * @throws quiver.support.BadInputException unless both are positive
     */
    public Analysis analyse(Position position, long simulations, int lines, Budget budget) {
        Scheduler.Findings found = scheduler.analyse(Board.of(position.fen()), simulations, lines, budget);
        return new Analysis(found, found.simulations());
    }

    /** The same as {@link #analyse(Position, long, int, Budget)}, refusals included. */
    public Analysis analyse(Position position, Budget budget, long simulations, int lines) {
        return analyse(position, simulations, lines, budget);
    }

    /**
     * Thinks in ever longer spells of up to a second, and shows {@code soFar} the analysis after each but the last.
     *
     * @throws quiver.support.BadInputException unless {@code lines} is positive
     */
    public Analysis analyseWithUpdates(Position position, int lines, Consumer<Analysis> soFar, Budget budget) {
        long simulations = 0;
        for (long millis = FIRST_UPDATE_MILLIS; ; millis = Math.min(2 * millis, MOST_MILLIS_BETWEEN_UPDATES)) {
            Duration length = Duration.ofMillis(millis);
            Budget spell = budget.withTime(length);
            Scheduler.Findings found = scheduler.analyse(Board.of(position.fen()), Long.MAX_VALUE, lines, spell);
            simulations += found.simulations();
            Analysis analysis = new Analysis(found, simulations);
            boolean nothingLeftToFind = analysis.isMarginExact() || spell.remainingNanos() > length.toNanos() / 2;
            if (budget.isSpent() || analysis.isProved() && nothingLeftToFind) {
                return analysis;
            }
            soFar.accept(analysis);
        }
    }

    /**
     * Proves the winner. The margin is left open, and the one line is a winning move if there is one.
     *
     * @throws quiver.support.LimitException if the position is too open, or the budget ends first
     */
    public Analysis solve(Position position, Budget budget) {
        return new Analysis(scheduler.solve(Board.of(position.fen()), budget), 0);
    }

    /** Plays for a second and a half, so that the JVM has compiled the search before a clock runs. */
    public void warmUp(Budget budget) {
        Budget practice = budget.withTime(WARM_UP).withThreads(1).withProgress(Progress.NONE);
        SplittableRandom random = new SplittableRandom(0);
        // Reads the network of 8×8.
        analyse(Position.start(8, 8), 1, 1, practice);
        while (!practice.isSpent()) {
            Position position = Position.start();
            for (int ply = 0; position.winner().isEmpty() && !practice.isSpent(); ply++) {
                Move best = analyse(position, 60, 1, practice).best().orElseThrow();
                position = position.play(
                        ply < 2 ? Move.unpack(Board.of(position.fen()).randomMove(random)) : best);
            }
        }
        newGame(0);
    }
}
