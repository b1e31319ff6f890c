package quiver.amazons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Minimax on at most 21 squares, each a bit. It shares no code with the engine, and bounds nothing. */
public final class Minimax {
    private record Child(int amazons, int empty, int opponentsLead) {}

    private final int width;
    private final int height;
    private final Map<Long, Boolean> known = new HashMap<>();

    public Minimax(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public boolean wins(Position position) {
        Side side = position.sideToMove();
        return wins(
                bits(position, side.amazon()), bits(position, side.opponent().amazon()), bits(position, Piece.NONE));
    }

    private int bits(Position position, Piece piece) {
        return position.squares().stream()
                .filter(square -> position.at(square) == piece)
                .mapToInt(square -> 1 << (square.rank() * width + square.file()))
                .sum();
    }

    private boolean wins(int mover, int opponent, int empty) {
        // Multiplying by an odd number loses nothing, and spreads the keys over the table.
        long key = ((long) mover << 42 | (long) opponent << 21 | empty) * 0x9E3779B97F4A7C15L;
        Boolean won = known.get(key);
        if (won == null) {
            won = hasWinningMove(mover, opponent, empty);
            known.put(key, won);
        }
        return won;
    }

    private boolean hasWinningMove(int mover, int opponent, int empty) {
        List<Child> children = new ArrayList<>();
        for (int amazons = mover; amazons != 0; amazons &= amazons - 1) {
            int from = Integer.lowestOneBit(amazons);
            for (int landings = slides(from, empty); landings != 0; landings &= landings - 1) {
                int step = from | Integer.lowestOneBit(landings);
                for (int arrows = slides(step ^ from, empty ^ step); arrows != 0; arrows &= arrows - 1) {
                    int left = empty ^ step ^ Integer.lowestOneBit(arrows);
                    children.add(new Child(mover ^ step, left, reach(opponent, left) - reach(mover ^ step, left)));
                }
            }
        }
        // The order only saves time: every move is tried until one wins.
        children.sort(Comparator.comparingInt(Child::opponentsLead));
        return children.stream().anyMatch(child -> !wins(opponent, child.amazons(), child.empty()));
    }

    private int reach(int amazons, int empty) {
        int reached = 0;
        for (int rest = amazons; rest != 0; rest &= rest - 1) {
            reached |= slides(Integer.lowestOneBit(rest), empty);
        }
        return Integer.bitCount(reached);
    }

    private int slides(int from, int empty) {
        int start = Integer.numberOfTrailingZeros(from);
        int reached = 0;
        for (int direction = 0; direction < 9; direction++) {
            int file = start % width;
            int rank = start / width;
            while (direction != 4) {
                file += direction % 3 - 1;
                rank += direction / 3 - 1;
                if (file < 0
                        || file >= width
                        || rank < 0
                        || rank >= height
                        || (empty >> (rank * width + file) & 1) == 0) {
                    break;
                }
                reached |= 1 << (rank * width + file);
            }
        }
        return reached;
    }
}
