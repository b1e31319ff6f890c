package quiver.theory.impartial;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.support.Message;
import quiver.support.internal.Messages;

/** Who wins a position, with which moves, and why. Everything in it is exact. */
public final class Verdict {
    private final Winner winner;
    private final Optional<NimValue> nimValue;
    private final List<Move> moves;
    private final boolean listsEveryMove;
    private final List<Phrase> reason;

    Verdict(Winner winner, Optional<NimValue> nimValue, List<Move> moves, boolean isComplete, List<Message> reason) {
        this.winner = winner;
        this.nimValue = nimValue;
        this.moves = List.copyOf(moves);
        this.listsEveryMove = isComplete;
        this.reason = reason.stream().map(Phrase::of).toList();
    }

    public Winner winner() {
        return winner;
    }

    /**
     * The nim value, unless it would cost far more than the winner did. In misère play it is the misère nim value: the
     * Nim heap whose addition makes the position lost. Those values do not add by xor.
     */
    public Optional<NimValue> nimValue() {
        return nimValue;
    }

    /** Winning moves. Where play can cycle they also make progress: whoever always plays one of them wins. */
    public List<Move> moves() {
        return moves;
    }

    /** Whether it is certain that no other move wins. */
    public boolean listsEveryMove() {
        return listsEveryMove;
    }

    /** The steps of the argument, in order. */
    public List<Phrase> reason() {
        return reason;
    }

    /** The argument as lines of text. */
    public String reason(Locale locale) {
        return Messages.join("\n", reason).in(locale);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Verdict verdict
                && winner == verdict.winner
                && nimValue.equals(verdict.nimValue)
                && moves.equals(verdict.moves)
                && listsEveryMove == verdict.listsEveryMove
                && reason.equals(verdict.reason);
    }

    @Override
    public int hashCode() {
        return Objects.hash(winner, nimValue, moves, reason);
    }

    @Override
    public String toString() {
        return winner + " " + moves;
    }
}
