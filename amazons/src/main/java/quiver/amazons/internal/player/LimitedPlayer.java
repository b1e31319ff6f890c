package quiver.amazons.internal.player;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.time.Duration;
import java.util.Optional;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.base.DurationText;

/** Holds a program to its {@link Limits}, and freezes it between its turns, as Botzone does. */
final class LimitedPlayer implements Player {
    private final ExternalPlayer program;
    private final Limits limits;
    private boolean hasMoved;
    private long peakBytes;

    LimitedPlayer(ExternalPlayer program, Limits limits) {
        this.program = program;
        this.limits = limits;
    }

    @Override
    public void newGame(long seed, Pace pace, Budget budget) {
        program.setFrozen(false);
        program.newGame(seed, pace, budget);
        program.setFrozen(true);
        hasMoved = false;
    }

    @Override
    public Move choose(Game game, Pace pace, Pace opponent, Budget budget) {
        Duration allowed = allowed();
        hasMoved = true;
        peakBytes = 0;
        program.setFrozen(false);
        Budget clock = Budget.standard().withTime(allowed);
        try {
            Budget watched = budget.withCancellation(() -> clock.isSpent() || isTooLarge());
            Move move = program.choose(game, pace, opponent, watched);
            program.setFrozen(true);
            return move;
        } catch (LimitException e) {
            budget.check();
            throw program.fail(
                    isTooLarge()
                            ? PLAYERS.say("fault.memory", peakBytes >> 20, limits.megabytes())
                            : PLAYERS.say("fault.slow", DurationText.of(allowed)));
        }
    }

    private Duration allowed() {
        return limits.forTurn(!hasMoved, program.isRunning());
    }

    private boolean isTooLarge() {
        peakBytes = Math.max(peakBytes, program.peakBytes());
        return peakBytes > limits.megabytes() << 20;
    }

    /** A program that cannot be told its time has all that the limits allow. */
    @Override
    public Pace allowance(Pace pace) {
        return onlyStart().isPresent() ? Pace.perMove(allowed()) : pace;
    }

    @Override
    public Optional<Position> onlyStart() {
        return program.onlyStart();
    }

    @Override
    public boolean acceptsOpenings() {
        return program.acceptsOpenings();
    }

    @Override
    public String lastInput() {
        return program.lastInput();
    }

    @Override
    public void close() {
        program.close();
    }
}
