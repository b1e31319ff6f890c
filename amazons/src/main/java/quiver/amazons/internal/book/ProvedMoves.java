package quiver.amazons.internal.book;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.Endgame;
import quiver.amazons.internal.exact.MoveResults;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.support.Budget;

/** Every move of a position, by what is proved of it. */
public record ProvedMoves(List<Move> winning, List<Move> losing, List<Move> open) {
    /**
     * Starts from the proofs in a book, and works until no move is open or the budget ends.
     *
     * @throws quiver.support.LimitException if the position is too open
     */
    public static ProvedMoves of(Position position, Book book, Consumer<ProvedMoves> soFar, Budget budget) {
        Board board = Board.of(position.fen());
        ProverPool provers = new ProverPool(ForecastNetwork.bundled());
        new Endgame(provers, board).requireWithinReach();
        MoveResults results = new MoveResults(provers, board);
        int[] packed = board.sortedMoves();
        List<Move> moves = Arrays.stream(packed)
                .mapToObj(move -> position.parseMove(Moves.text(move)))
                .toList();
        for (Book.BookMove known : book.movesIn(position)) {
            if (known.after().isProved()) {
                results.take(packed[moves.indexOf(known.move())], known.chance() == 1);
            }
        }
        soFar.accept(sorted(moves, packed, results));
        results.settleAll(() -> soFar.accept(sorted(moves, packed, results)), budget);
        return sorted(moves, packed, results);
    }

    private static ProvedMoves sorted(List<Move> moves, int[] packed, MoveResults results) {
        List<Answer> answers = Arrays.stream(packed).mapToObj(results::wins).toList();
        return new ProvedMoves(
                having(Answer.YES, answers, moves),
                having(Answer.NO, answers, moves),
                having(Answer.OPEN, answers, moves));
    }

    private static List<Move> having(Answer wanted, List<Answer> answers, List<Move> moves) {
        return IntStream.range(0, moves.size())
                .filter(i -> answers.get(i) == wanted)
                .mapToObj(moves::get)
                .toList();
    }
}
