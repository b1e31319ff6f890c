package quiver.amazons.internal.evaluation;

import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;

/** Who reaches each empty square first by queen moves. */
public final class TerritoryMap {
    public static final char WHITE = 'w';
    public static final char BLACK = 'b';
    public static final char TIED = '=';
    public static final char UNREACHABLE = '.';

    private final Position position;
    private final Survey survey = new Survey(new ScalarKernel());

    public TerritoryMap(Position position) {
        this.position = position;
        Batch batch = new Batch();
        batch.fill(Board.of(position.withSideToMove(Side.WHITE)));
        survey.take(batch);
    }

    /** One of the four marks, or the symbol of the piece there. */
    public char mark(Square square) {
        if (position.at(square) != Piece.NONE) {
            return position.at(square).symbol();
        }
        int owner = survey.owner(Cells.of(square), 0);
        if (owner != 0) {
            return owner > 0 ? WHITE : BLACK;
        }
        return survey.isReachable(Cells.of(square), 0) ? TIED : UNREACHABLE;
    }

    public long count(char mark) {
        return position.squares().stream()
                .filter(square -> mark(square) == mark)
                .count();
    }
}
