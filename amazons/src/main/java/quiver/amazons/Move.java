package quiver.amazons;

import quiver.amazons.internal.board.Moves;

/** An amazon's step and her arrow. {@link Position#parseMove} reads one. */
public record Move(Square from, Square to, Square arrow) {
    static Move unpack(int move) {
        return new Move(Square.of(Moves.from(move)), Square.of(Moves.to(move)), Square.of(Moves.arrow(move)));
    }

    /** As {@code d1-d7/g7}. */
    @Override
    public String toString() {
        return from + "-" + to + "/" + arrow;
    }
}
