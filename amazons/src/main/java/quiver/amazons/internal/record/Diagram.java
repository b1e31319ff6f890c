package quiver.amazons.internal.record;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** A drawn board, top row first, and the signs of its two sides. */
record Diagram(List<List<String>> rows, String white, String black) {
    private static final Set<String> EMPTY = Set.of("0", ".", "_", "-", "+", "·", "□");
    private static final Set<String> ARROWS = Set.of("*", "#", "×", "■");
    private static final List<String> USUAL_SIDES = List.of("Qq", "WB", "wb", "○●", "XO", "xo");
    private static final int MOST_AMAZONS = 4;

    /** Throws, saying what is missing, unless the signs can be told apart. */
    static Diagram of(List<List<String>> rows) {
        for (int row = 1; row < rows.size(); row++) {
            if (rows.get(row).size() != rows.get(0).size()) {
                throw refusal("row " + (row + 1) + " has " + rows.get(row).size() + " squares, and row 1 has "
                        + rows.get(0).size());
            }
        }
        Map<String, Long> counts =
                rows.stream().flatMap(List::stream).collect(groupingBy(Function.identity(), TreeMap::new, counting()));
        List<String> sides = USUAL_SIDES.stream()
                .map(pair -> List.of(pair.split("")))
                .filter(counts.keySet()::containsAll)
                .findFirst()
                .orElseGet(() -> equallyMany(counts));
        String found = counts.entrySet().stream()
                .map(sign -> sign.getValue() + " of " + Text.quote(sign.getKey()))
                .collect(joining(", ", " (it has ", ")"));
        if (sides.size() != 2 || sides.stream().anyMatch(EMPTY::contains)) {
            throw refusal((sides.size() > 2
                            ? "its amazons cannot be told from its other squares"
                            : "it lacks a sign for each side's amazons")
                    + found);
        }
        if (counts.keySet().stream()
                        .filter(sign -> !EMPTY.contains(sign) && !sides.contains(sign))
                        .map(sign -> ARROWS.contains(sign) ? "*" : sign)
                        .distinct()
                        .count()
                > 1) {
            throw refusal("its arrows cannot be told from its empty squares" + found);
        }
        return new Diagram(rows, sides.get(0), sides.get(1));
    }

    /** The signs that could be amazons, since they are few and another is just as common. 1 moves first. */
    private static List<String> equallyMany(Map<String, Long> counts) {
        List<String> few = counts.entrySet().stream()
                .filter(sign -> sign.getValue() <= MOST_AMAZONS && !ARROWS.contains(sign.getKey()))
                .map(Map.Entry::getKey)
                .toList();
        return few.stream()
                .filter(sign -> few.stream()
                        .anyMatch(other -> !other.equals(sign) && Objects.equals(counts.get(other), counts.get(sign))))
                .sorted(Comparator.comparing(sign -> sign.startsWith("-")))
                .toList();
    }

    private static BadInputException refusal(String cause) {
        return new BadInputException("this looks like a board, but " + cause
                + "; draw it with Q and q for the sides, * for arrows and . for empty squares");
    }

    /** Each move burns a square, so the arrows tell whose turn it is. */
    Position position() {
        Position position = Position.empty(rows.get(0).size(), rows.size());
        Side mover = Side.WHITE;
        for (Square square : position.squares()) {
            String sign = rows.get(rows.size() - 1 - square.rank()).get(square.file());
            Piece piece = sign.equals(white)
                    ? Piece.WHITE_AMAZON
                    : sign.equals(black) ? Piece.BLACK_AMAZON : EMPTY.contains(sign) ? Piece.NONE : Piece.ARROW;
            position = position.with(square, piece);
            mover = piece == Piece.ARROW ? mover.opponent() : mover;
        }
        return position.withSideToMove(mover);
    }

    /** What was assumed. */
    String reading() {
        return "read as a board on which " + Text.quote(white) + " is White, who moved first, and " + Text.quote(black)
                + " is Black; by the number of arrows, "
                + (position().sideToMove() == Side.WHITE ? "White" : "Black")
                + " is to move. A FEN can say otherwise";
    }
}
