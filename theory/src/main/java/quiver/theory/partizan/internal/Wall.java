package quiver.theory.partizan.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import quiver.theory.partizan.Dyadic;

/**
 * A continuous function of the temperature from 0 up, in pieces that are level or fall with slope 1. It is a player's
 * own score: Right's wall is kept negated, so that both players' walls have this shape.
 */
record Wall(List<Piece> pieces) {
    /** Runs from its start to the start of the next piece, or for ever. */
    record Piece(Dyadic start, Dyadic score, boolean falls) {
        Dyadic at(Dyadic temperature) {
            return falls ? score.minus(temperature.minus(start)) : score;
        }
    }

    static Wall level(Dyadic score) {
        return new Wall(List.of(new Piece(Dyadic.ZERO, score, false)));
    }

    Dyadic at(Dyadic temperature) {
        return pieceAt(temperature).at(temperature);
    }

    /** What the opponent gets by paying the tax and moving to a game with this wall. */
    Wall forOpponent() {
        return new Wall(pieces.stream()
                .map(piece -> new Piece(
                        piece.start(), piece.score().plus(piece.start()).negate(), !piece.falls()))
                .toList());
    }

    Wall max(Wall other) {
        List<Piece> merged = new ArrayList<>();
        TreeSet<Dyadic> corners = cornersWith(other);
        for (Dyadic start : corners) {
            Piece mine = pieceAt(start);
            Piece theirs = other.pieceAt(start);
            int order = mine.at(start).compareTo(theirs.at(start));
            boolean mineLeads = order > 0 || (order == 0 && !mine.falls());
            Piece high = mineLeads ? mine : theirs;
            Piece low = mineLeads ? theirs : mine;
            append(merged, new Piece(start, high.at(start), high.falls()));
            Dyadic crossing = start.plus(high.at(start)).minus(low.at(start));
            if (high.falls() && !low.falls() && isBefore(crossing, corners.higher(start))) {
                append(merged, new Piece(crossing, low.score(), false));
            }
        }
        return new Wall(merged);
    }

    /** The least temperature at which the two players' scores add up to 0. */
    Dyadic meeting(Wall other) {
        TreeSet<Dyadic> corners = cornersWith(other);
        for (Dyadic start : corners) {
            Piece mine = pieceAt(start);
            Piece theirs = other.pieceAt(start);
            Dyadic gap = mine.at(start).plus(theirs.at(start));
            Dyadic meeting = start.plus(mine.falls() && theirs.falls() ? gap.half() : gap);
            if (gap.signum() == 0 || ((mine.falls() || theirs.falls()) && isBefore(meeting, corners.higher(start)))) {
                return meeting;
            }
        }
        throw new IllegalStateException("scaffolds end falling, so they meet");
    }

    /** This wall up to {@code temperature}, and level from there. */
    Wall frozenAt(Dyadic temperature) {
        List<Piece> kept = new ArrayList<>(pieces);
        kept.removeIf(piece -> piece.start().compareTo(temperature) >= 0);
        append(kept, new Piece(temperature, at(temperature), false));
        return new Wall(kept);
    }

    TreeSet<Dyadic> cornersWith(Wall other) {
        TreeSet<Dyadic> corners = new TreeSet<>();
        pieces.forEach(piece -> corners.add(piece.start()));
        other.pieces.forEach(piece -> corners.add(piece.start()));
        return corners;
    }

    private Piece pieceAt(Dyadic temperature) {
        int i = pieces.size() - 1;
        while (i > 0 && pieces.get(i).start().compareTo(temperature) > 0) {
            i--;
        }
        return pieces.get(i);
    }

    private static boolean isBefore(Dyadic temperature, @Nullable Dyadic end) {
        return end == null || temperature.compareTo(end) < 0;
    }

    private static void append(List<Piece> pieces, Piece next) {
        if (pieces.isEmpty() || pieces.get(pieces.size() - 1).falls() != next.falls()) {
            pieces.add(next);
        }
    }
}
