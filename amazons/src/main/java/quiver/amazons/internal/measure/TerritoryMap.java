package quiver.amazons.internal.measure;

import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.evaluation.Batch;
import quiver.amazons.internal.evaluation.ScalarKernel;
import quiver.amazons.internal.evaluation.Survey;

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
        batch.fill(Board.of(position.withSideToMove(Side.WHITE).fen()));
        survey.take(batch);
    }

    /** One of the four marks, or the symbol of the piece there. */
    public char mark(Square square) {
        if (position.at(square) != Piece.NONE) {
            return position.at(square).symbol();
        }
        int cell = Cells.of(square.file(), square.rank());
        int owner = survey.owner(cell, 0);
        if (owner != 0) {
            return owner > 0 ? WHITE : BLACK;
        }
        return survey.isReachable(cell, 0) ? TIED : UNREACHABLE;
    }

    public long count(char mark) {
        return position.squares().stream()
                .filter(square -> mark(square) == mark)
                .count();
    }
}
