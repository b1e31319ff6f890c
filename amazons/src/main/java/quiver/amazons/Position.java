package quiver.amazons;

import static quiver.amazons.internal.AmazonsMessages.BOARD;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Perft;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;

/** A board and the side to move. Immutable, and equal by structure. */
public final class Position {
    /** The most files or ranks that a board can have. */
    public static final int LARGEST_SIDE = 10;

    private final int width;
    private final Piece[] pieces;
    private final Side sideToMove;

    private Position(int width, Piece[] pieces, Side sideToMove) {
        this.width = width;
        this.pieces = pieces;
        this.sideToMove = sideToMove;
    }

    /** The standard 10×10 start. */
    public static Position start() {
        return start(LARGEST_SIDE, LARGEST_SIDE);
    }

    /**
     * The usual start, with four amazons a side.
     *
     * @throws BadInputException unless the board is from 4×4 to 10×10
     */
    public static Position start(int width, int height) {
        if (Math.min(width, height) < 4) {
            throw BOARD.badInput("size.start", width, height);
        }
        Position position = empty(width, height);
        int inset = Math.max(1, Math.min(width, height) / 2 - 2);
        for (Square left : List.of(new Square(0, inset), new Square(inset, 0))) {
            for (int file : new int[] {left.file(), width - 1 - left.file()}) {
                position = position.with(new Square(file, left.rank()), Piece.WHITE_AMAZON)
                        .with(new Square(file, height - 1 - left.rank()), Piece.BLACK_AMAZON);
            }
        }
        return position;
    }

    /**
     * A board with nothing on it, and White to move.
     *
     * @throws BadInputException unless the board is from 1×1 to 10×10
     */
    public static Position empty(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > LARGEST_SIDE) {
            throw BOARD.badInput("size.range", width, height);
        }
        Piece[] pieces = new Piece[width * height];
        Arrays.fill(pieces, Piece.NONE);
        return new Position(width, pieces, Side.WHITE);
    }

    /**
     * Reads Fairy-Stockfish's FEN, or PlayStrategy's. White moves if it names no side.
     *
     * @throws BadInputException saying what is wrong with the text
     */
    public static Position fromFen(String fen) {
        return Fen.parse(fen);
    }

    public String fen() {
        return Fen.format(this);
    }

    public int width() {
        return width;
    }

    public int height() {
        return pieces.length / width;
    }

    public Side sideToMove() {
        return sideToMove;
    }

    public boolean contains(Square square) {
        return square.file() < width && square.rank() < height();
    }

    /**
     * What stands on a square.
     *
     * @throws BadInputException if the square is off the board
     */
    public Piece at(Square square) {
        return pieces[index(square)];
    }

    Piece at(int file, int rank) {
        return pieces[rank * width + file];
    }

    /** Every square of the board, from a1 along each rank. */
    public List<Square> squares() {
        List<Square> squares = new ArrayList<>(pieces.length);
        for (int i = 0; i < pieces.length; i++) {
            squares.add(new Square(i % width, i / width));
        }
        return squares;
    }

    /**
     * The position with one square changed.
     *
     * @throws BadInputException if the square is off the board
     */
    public Position with(Square square, Piece piece) {
        Piece[] changed = pieces.clone();
        changed[index(square)] = piece;
        return new Position(width, changed, sideToMove);
    }

    public Position withSideToMove(Side side) {
        return new Position(width, pieces, side);
    }

    public List<Move> legalMoves() {
        return Arrays.stream(Board.of(fen()).legalMoves())
                .mapToObj(Move::unpack)
                .toList();
    }

    /** The side that has won, which is so as soon as the side to move cannot move. */
    public Optional<Side> winner() {
        return Board.of(fen()).canMove() ? Optional.empty() : Optional.of(sideToMove.opponent());
    }

    /**
     * Reads {@code d1-d7/g7}, its other plain spellings, or the six-digit move. The move need not be legal.
     *
     * @throws BadInputException if the text is none of these
     */
    public Move parseMove(String text) {
        return MoveParser.parse(text, height());
    }

    /**
     * The position after a move.
     *
     * @throws BadInputException saying why, if the move is illegal
     */
    public Position play(Move move) {
        Optional<Message> fault = faultOf(move);
        if (fault.isPresent()) {
            throw BOARD.badInput("illegal", move, fault.get());
        }
        Piece[] next = pieces.clone();
        next[index(move.from())] = Piece.NONE;
        next[index(move.to())] = sideToMove.amazon();
        next[index(move.arrow())] = Piece.ARROW;
        return new Position(width, next, sideToMove.opponent());
    }

    /** {@link #faultOf} in English. */
    public Optional<String> whyIllegal(Move move) {
        return faultOf(move).map(fault -> fault.in(Locale.ENGLISH));
    }

    /** What is wrong with {@code move}, such as the square that blocks it; empty if it is legal. */
    public Optional<Message> faultOf(Move move) {
        for (Square square : List.of(move.from(), move.to(), move.arrow())) {
            if (!contains(square)) {
                return Optional.of(offBoard(square));
            }
        }
        if (at(move.from()) != sideToMove.amazon()) {
            Message holder = describe(at(move.from()));
            return Optional.of(BOARD.say("not.movers", BOARD.say("side." + sideToMove.key()), move.from(), holder));
        }
        return pathFault("amazon", move.from(), move.to(), move.from())
                .or(() -> pathFault("arrow", move.to(), move.arrow(), move.from()));
    }

    /**
     * The number of move sequences of length {@code depth}.
     *
     * @throws BadInputException if the depth is negative
     * @throws quiver.support.LimitException if the count is out of reach, or the budget ends first
     */
    public long perft(int depth, Budget budget) {
        return Perft.count(Board.of(fen()), depth, budget);
    }

    private Optional<Message> pathFault(String traveller, Square from, Square to, Square vacated) {
        int files = to.file() - from.file();
        int ranks = to.rank() - from.rank();
        if (files == 0 && ranks == 0) {
            return Optional.of(BOARD.say("must.leave", BOARD.say("the." + traveller), from));
        }
        if (files != 0 && ranks != 0 && Math.abs(files) != Math.abs(ranks)) {
            return Optional.of(BOARD.say("not.straight", BOARD.say("the." + traveller), from, to));
        }
        for (int step = 1; step <= Math.max(Math.abs(files), Math.abs(ranks)); step++) {
            Square square =
                    new Square(from.file() + step * Integer.signum(files), from.rank() + step * Integer.signum(ranks));
            if (at(square) != Piece.NONE && !square.equals(vacated)) {
                return Optional.of(BOARD.say("blocked", BOARD.say("the." + traveller), square, describe(at(square))));
            }
        }
        return Optional.empty();
    }

    private static Message describe(Piece piece) {
        return BOARD.say("piece." + piece.name().toLowerCase(Locale.ROOT));
    }

    private Message offBoard(Square square) {
        return BOARD.say("off.board", square, width, height());
    }

    private int index(Square square) {
        if (!contains(square)) {
            throw new BadInputException(offBoard(square));
        }
        return square.rank() * width + square.file();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Position that
                && width == that.width
                && sideToMove == that.sideToMove
                && Arrays.equals(pieces, that.pieces);
    }

    @Override
    public int hashCode() {
        int hash = width * 2 + sideToMove.ordinal();
        for (Piece piece : pieces) {
            hash = 31 * hash + piece.ordinal();
        }
        return hash;
    }

    @Override
    public String toString() {
        return fen();
    }
}
