package quiver.amazons;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;

/** The rules, written as plainly as possible, and random positions to compare on. */
public final class Plain {
    private Plain() {}

    public static Board board(Position position) {
        return Board.of(position.fen());
    }

    public static Move move(int packed) {
        return Move.unpack(packed);
    }

    public static int cell(Square square) {
        return Cells.of(square.file(), square.rank());
    }

    /** Empty squares in a straight line from {@code from}, at most {@code range} away. */
    public static List<Square> slides(Position position, Square from, int range) {
        List<Square> squares = new ArrayList<>();
        for (int direction = 0; direction < 9; direction++) {
            for (int step = 1; direction != 4 && step <= range; step++) {
                int file = from.file() + step * (direction % 3 - 1);
                int rank = from.rank() + step * (direction / 3 - 1);
                if (file < 0
                        || rank < 0
                        || file >= position.width()
                        || rank >= position.height()
                        || position.at(new Square(file, rank)) != Piece.NONE) {
                    break;
                }
                squares.add(new Square(file, rank));
            }
        }
        return squares;
    }

    public static List<Move> moves(Position position) {
        List<Move> moves = new ArrayList<>();
        for (Square from : position.squares()) {
            if (position.at(from) == position.sideToMove().amazon()) {
                Position lifted = position.with(from, Piece.NONE);
                for (Square to : slides(position, from, 10)) {
                    slides(lifted, to, 10).forEach(arrow -> moves.add(new Move(from, to, arrow)));
                }
            }
        }
        return moves;
    }

    public static Position scattered(int width, int height, int amazonsEach, int empty, SplittableRandom random) {
        Position position = Position.empty(width, height);
        List<Square> free = new ArrayList<>(position.squares());
        for (int placed = 0; free.size() > empty; placed++) {
            Piece amazon = placed % 2 == 0 ? Piece.WHITE_AMAZON : Piece.BLACK_AMAZON;
            position = position.with(
                    free.remove(random.nextInt(free.size())), placed < 2 * amazonsEach ? amazon : Piece.ARROW);
        }
        return position.withSideToMove(random.nextBoolean() ? Side.WHITE : Side.BLACK);
    }

    /** Any size, any density of arrows, and from none to many amazons. */
    public static Position randomPosition(SplittableRandom random) {
        Position position = Position.empty(Math.min(10, random.nextInt(1, 15)), Math.min(10, random.nextInt(1, 15)));
        double arrows = random.nextDouble(0.6);
        double amazons = random.nextDouble(0.02, 0.2);
        for (Square square : position.squares()) {
            if (random.nextDouble() < amazons) {
                position = position.with(square, random.nextBoolean() ? Piece.WHITE_AMAZON : Piece.BLACK_AMAZON);
            } else if (random.nextDouble() < arrows) {
                position = position.with(square, Piece.ARROW);
            }
        }
        return position.withSideToMove(random.nextBoolean() ? Side.WHITE : Side.BLACK);
    }
}
