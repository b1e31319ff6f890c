package quiver.amazons.internal.exact;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import quiver.amazons.Move;
import quiver.amazons.Plain;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.forecast.Forecaster;

class MoveListerTest {
    private final HomeBound bound = new HomeBound(new Filler(new TranspositionTable()));
    private final Lookahead lookahead =
            new Lookahead(new Forecaster(ForecastNetwork.bundled()), bound, new Allowance());
    private final MoveStack stack = lookahead.lister.moves;

    private List<String> listed() {
        List<String> moves = IntStream.range(0, stack.size())
                .map(stack::move)
                .mapToObj(move -> move == Moves.FREE ? "free" : Moves.text(move))
                .sorted()
                .toList();
        stack.truncate(0);
        return moves;
    }

    private boolean winsByCounting(Board board, int move, int target) {
        Board next = board.copy();
        next.play(move);
        next.pass();
        return bound.leads(next, target - 1, false);
    }

    @Test
    void everyOptionIsListedUnlessOneWinsByCounting() {
        SplittableRandom random = new SplittableRandom(1);
        int wins = 0;
        for (int i = 0; i < 400; i++) {
            int side = random.nextInt(4, 11);
            Position position = Plain.scattered(side, random.nextInt(5, 11), 2, random.nextInt(4, 4 * side), random);
            Board board = Plain.board(position);
            int target = random.nextInt(-3, 4);
            List<String> expected = new ArrayList<>(
                    Plain.moves(position).stream().map(Move::toString).toList());
            expected.addAll(target <= 0 ? List.of("free") : List.of());
            expected.sort(null);
            lookahead.lister.list(board, target);
            assertThat(listed()).isEqualTo(expected);

            lookahead.of(board, target);
            int winner = lookahead.lister.scan(board, target);
            List<String> scanned = listed();
            if (winner == Moves.NONE) {
                assertThat(scanned).isEqualTo(expected);
                assertThat(Arrays.stream(board.legalMoves()))
                        .as(position.fen())
                        .noneMatch(move -> winsByCounting(board, move, target));
            } else {
                assertThat(expected).contains(Moves.text(winner));
                assertThat(winsByCounting(board, winner, target)).isTrue();
                wins++;
            }
        }
        assertThat(wins).isBetween(50, 350);
    }

    @Test
    void aKillerIsTriedExactlyWhereItIsLegal() {
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 100; i++) {
            Board board = Plain.board(Plain.scattered(10, 10, 3, 70, random));
            int killer = board.randomMove(random);
            Killers killers = new Killers(bound);
            killers.add(killer);
            for (int j = 0; j < 10; j++) {
                Board other = board.copy();
                other.play(other.randomMove(random));
                other.play(other.randomMove(random));
                // So many free moves that every legal move wins.
                assertThat(killers.winner(other, -100) == killer)
                        .isEqualTo(Arrays.stream(other.legalMoves()).anyMatch(move -> move == killer));
            }
        }
    }
}
