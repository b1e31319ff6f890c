package quiver.amazons.internal.player;

import java.util.Locale;
import java.util.Optional;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.support.Budget;
import quiver.support.Message;

/** Someone who can take a seat: a built-in method, or another program. */
public interface Player extends AutoCloseable {
    /** A program crashed, hung or answered nonsense. The reason says how, with the program as its subject. */
    final class Failure extends RuntimeException {
        private static final long serialVersionUID = 1;

        public final transient Message reason;

        public Failure(Message reason) {
            super(reason.in(Locale.ENGLISH));
            this.reason = reason;
        }
    }

    /** Gets ready, off the clock. A program that failed in the last game is started again. */
    void newGame(long seed, Pace pace, Budget budget);

    /** The move to play, when there is a legal one. Another program's may be illegal. */
    Move choose(Game game, Pace pace, Pace opponent, Budget budget);

    /** What its next move may take by the customs of its platform, in a match at {@code pace}. */
    default Pace allowance(Pace pace) {
        return pace;
    }

    /** The one start that its protocol knows, if it cannot be told another. */
    default Optional<Position> onlyStart() {
        return Optional.empty();
    }

    /** Whether it can go on from moves that were made for it. */
    default boolean acceptsOpenings() {
        return true;
    }

    /** What a program was last sent, to reproduce a fault with; empty for a built-in player. */
    default String lastInput() {
        return "";
    }

    @Override
    default void close() {}
}
