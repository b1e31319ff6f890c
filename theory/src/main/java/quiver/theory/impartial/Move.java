package quiver.theory.impartial;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.theory.impartial.internal.solve.Choice;
import quiver.theory.impartial.internal.text.MoveWording;

/** A legal move in a position. */
public final class Move {
    private final Position position;
    private final Choice<?> choice;

    Move(Position position, Choice<?> choice) {
        this.position = position;
        this.choice = choice;
    }

    /** What the player does, such as "take 2 from heap 1". */
    public Phrase description() {
        Phrase move = choice.describe();
        return position.terms().size() == 1
                ? move
                : MoveWording.IN_TERM.with(
                        choice.from().termIndex() + 1, choice.from().term().name(), move);
    }

    /** The part that changes, as {@link Position#moves(int)} counts them. */
    public int part() {
        return position.terms().stream()
                        .limit(choice.from().termIndex())
                        .mapToInt(term -> term.parts().size())
                        .sum()
                + choice.from().partIndex();
    }

    /** The words of each part that takes its place. */
    public List<String> replacement() {
        return choice.words();
    }

    /** The whole position after the move. */
    public Position result() {
        return position.after(choice);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && choice.equals(move.choice) && position.equals(move.position);
    }

    @Override
    public int hashCode() {
        return Objects.hash(choice.from().termIndex(), choice.from().partIndex(), choice.option());
    }

    @Override
    public String toString() {
        return description().in(Locale.ENGLISH);
    }
}
