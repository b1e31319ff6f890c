package quiver.amazons;

import java.util.Locale;

/** White moves first and is Left, whatever colour a record gives the first mover. */
public enum Side {
    WHITE,
    BLACK;

    public Side opponent() {
        return this == WHITE ? BLACK : WHITE;
    }

    public Piece amazon() {
        return this == WHITE ? Piece.WHITE_AMAZON : Piece.BLACK_AMAZON;
    }

    /** {@code white} or {@code black}. */
    public String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String toString() {
        return this == WHITE ? "White" : "Black";
    }
}
