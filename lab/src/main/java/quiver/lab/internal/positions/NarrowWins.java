package quiver.lab.internal.positions;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.Endgame;
import quiver.amazons.internal.exact.MoveResults;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.match.Openings;
import quiver.support.Budget;

/**
 * Candidates for a {@link Prospector}: from each of the engine's games, the first position in which every move is soon
 * proved, and few win. It must also fool the classic evaluation, or any bot would pass.
 */
public record NarrowWins(Openings openings) implements GameJob {
    private static final int NODES_A_MOVE = 100;
    private static final int MOST_SHARED_SQUARES = 28;
    private static final long WORK_FOR_THE_POSITION = 20_000;
    private static final long WORK_A_MOVE = 40_000;
    private static final int MOVES_FOR_EACH_WINNER = 10;

    @Override
    public String description() {
        return toString();
    }

    @Override
    public Table openTable() {
        Engine engine = new Engine(List.of("proof-nodes=0"));
        Engine plain = new Engine(List.of("proof-nodes=0", "evaluation=classic"));
        ProverPool provers = new ProverPool(ForecastNetwork.bundled());
        return (number, budget) -> {
            Game game = openings.begin(number, GameJob.randomFor(openings.seed(), number));
            engine.newGame(0);
            plain.newGame(0);
            provers.clear();
            while (game.position().winner().isEmpty()) {
                Board board = Board.of(game.position().fen());
                Endgame endgame = new Endgame(provers, board);
                if (endgame.isSealed()) {
                    break;
                }
                if (endgame.sharedSquares() <= MOST_SHARED_SQUARES) {
                    provers.allowNodes(WORK_FOR_THE_POSITION);
                    endgame.decide(budget);
                }
                if (endgame.margin().least() > 0 && isNarrow(board, choice(plain, game, budget), provers, budget)) {
                    return Prospector.encode(Optional.of(game));
                }
                game = game.play(choice(engine, game, budget));
            }
            return Prospector.encode(Optional.empty());
        };
    }

    private static Move choice(Engine engine, Game game, Budget budget) {
        Move move =
                engine.analyse(game.position(), NODES_A_MOVE, 1, budget).best().orElseThrow();
        budget.check();
        return move;
    }

    private static boolean isNarrow(Board board, Move tempting, ProverPool provers, Budget budget) {
        MoveResults results = new MoveResults(provers, board);
        int[] moves = board.legalMoves();
        int trap = Arrays.stream(moves)
                .filter(move -> Moves.text(move).equals(tempting.toString()))
                .findFirst()
                .orElseThrow();
        results.attempt(trap, WORK_A_MOVE, budget);
        int winners = 0;
        for (int i = 0; i < moves.length && results.wins(trap) == Answer.NO; i++) {
            results.attempt(moves[i], WORK_A_MOVE, budget);
            winners += results.wins(moves[i]) == Answer.YES ? 1 : 0;
            if (results.wins(moves[i]) == Answer.OPEN || winners * MOVES_FOR_EACH_WINNER > moves.length) {
                return false;
            }
        }
        return winners > 0;
    }
}
