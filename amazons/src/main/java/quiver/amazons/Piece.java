package quiver.amazons;

/** What stands on a square. */
public enum Piece {
    NONE('.'),
    ARROW('*'),
    WHITE_AMAZON('Q'),
    BLACK_AMAZON('q');

    private final char symbol;

    Piece(char symbol) {
        this.symbol = symbol;
    }

    /** The letter in FEN, or a dot for an empty square. */
    public char symbol() {
        return symbol;
    }
}
