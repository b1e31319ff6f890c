package quiver.amazons.internal.protocol;

import java.util.Optional;
import java.util.regex.Pattern;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Square;

/** Faults of moves in Botzone's terms: a square is x and y from 0, and the first mover is Black. */
public final class BotzoneTerms {
    private static final Pattern TERM = Pattern.compile("\\b(?:[Ww]hite|[Bb]lack|[a-j](?:10|[1-9]))\\b");

    private BotzoneTerms() {}

    public static String sixNumbers(Move move) {
        return Botzone.line(move);
    }

    static Optional<String> whyIllegal(Position position, Move move) {
        return position.whyIllegal(move).map(fault -> reword(fault, 0));
    }

    /** Rewords what {@code Position.whyIllegal} says. A board that is {@code flippedHeight} high was turned over. */
    public static String reword(String fault, int flippedHeight) {
        return TERM.matcher(fault).replaceAll(term -> switch (term.group()) {
            case "White" -> "Black";
            case "Black" -> "White";
            case "white" -> "black";
            case "black" -> "white";
            default -> {
                Square square = Square.parse(term.group());
                int y = flippedHeight > 0 ? flippedHeight - 1 - square.rank() : square.rank();
                yield "(" + square.file() + ", " + y + ")";
            }
        });
    }
}
