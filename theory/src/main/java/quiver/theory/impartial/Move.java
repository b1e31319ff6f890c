package quiver.theory.impartial;

import static quiver.theory.internal.TheoryMessages.MOVES;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import quiver.support.Message;

/** A legal move in a position. */
public final class Move {
    private record Change<P>(Place<P> place, List<P> option) {
        Message describe() {
            return place.term().notation().describe(place.partIndex(), place.part(), option);
        }

        List<String> words() {
            return option.stream().map(place.term().rules()::format).toList();
        }

        Term<P> result() {
            return place.term().replace(place.partIndex(), option);
        }
    }

    private final Position position;
    private final Change<?> change;

    <P> Move(Position position, Place<P> place, List<P> option) {
        this.position = position;
        this.change = new Change<>(place, option);
    }

    /** What the player does, such as "take 2 from heap 1". */
    public Phrase description() {
        Place<?> place = change.place();
        return Phrase.of(
                position.terms().size() == 1
                        ? descriptionInTerm()
                        : MOVES.say(
                                "in.term", place.termIndex() + 1, place.term().name(), descriptionInTerm()));
    }

    Message descriptionInTerm() {
        return change.describe();
    }

    /** The part that changes, as {@link Position#moves(int)} counts them. */
    public int part() {
        return position.terms().stream()
                        .limit(change.place().termIndex())
                        .mapToInt(term -> term.parts().size())
                        .sum()
                + change.place().partIndex();
    }

    /** The words of each part that takes its place. */
    public List<String> replacement() {
        return change.words();
    }

    /** The whole position after the move. */
    public Position result() {
        return position.with(change.place().termIndex(), change.result());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Move move && change.equals(move.change) && position.equals(move.position);
    }

    @Override
    public int hashCode() {
        return Objects.hash(change.place().termIndex(), change.place().partIndex(), change.option());
    }

    @Override
    public String toString() {
        return description().in(Locale.ENGLISH);
    }
}
