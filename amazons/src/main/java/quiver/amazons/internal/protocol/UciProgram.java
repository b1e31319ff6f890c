package quiver.amazons.internal.protocol;

import java.util.stream.Collectors;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.board.MoveText;
import quiver.amazons.internal.player.Pace;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.internal.Text;

/** Another program that speaks UCI, on one thread. */
public final class UciProgram extends Program {
    public UciProgram(String command) {
        super(command);
    }

    @Override
    public void newGame(long seed, Pace pace, Budget budget) {
        if (!dialogue.isRunning()) {
            dialogue.send("uci");
            dialogue.await("uciok", "uciok"::equals, Dialogue.START_UP, budget);
            dialogue.send("setoption name UCI_Variant value amazons\nsetoption name Threads value 1");
        }
        dialogue.send("ucinewgame\nisready");
        dialogue.await("readyok", "readyok"::equals, Dialogue.START_UP, budget);
    }

    @Override
    public Move choose(Game game, Pace pace, Budget budget) {
        return choose(game, pace, pace, budget);
    }

    @Override
    public Move choose(Game game, Pace pace, Pace opponent, Budget budget) {
        String moves = game.moves().stream().map(MoveText::uci).collect(Collectors.joining(" "));
        dialogue.send(
                "position fen " + padded(game.start()).fen() + " - - 0 1" + (moves.isEmpty() ? "" : " moves " + moves)
                        + "\n" + go(game.position().sideToMove(), pace, opponent));
        String answer =
                dialogue.await("bestmove", line -> line.startsWith("bestmove"), Dialogue.patience(pace), budget);
        String[] words = answer.split("\\s+");
        try {
            return game.position().parseMove(words[words.length > 1 ? 1 : 0]);
        } catch (BadInputException e) {
            throw dialogue.fail("answered " + Text.quote(answer) + ", which holds no move");
        }
    }

    /** Fairy-Stockfish has only the 10x10 board. Arrows above and to the right leave the squares their names. */
    private static Position padded(Position position) {
        Position full = Position.empty(Position.LARGEST_SIDE, Position.LARGEST_SIDE);
        for (Square square : full.squares()) {
            boolean inside = square.file() < position.width() && square.rank() < position.height();
            full = full.with(square, inside ? position.at(square) : Piece.ARROW);
        }
        return full.withSideToMove(position.sideToMove());
    }

    private static String go(Side mover, Pace pace, Pace opponent) {
        if (pace.clockMillis() == 0) {
            return pace.isTimed() ? "go movetime " + pace.moveMillis() : "go nodes " + pace.nodes();
        }
        // An opponent with a time for each move has no clock to tell.
        Pace other = opponent.clockMillis() > 0 ? opponent : pace;
        Pace white = mover == Side.WHITE ? pace : other;
        Pace black = mover == Side.WHITE ? other : pace;
        return "go wtime " + white.clockMillis() + " btime " + black.clockMillis() + " winc " + white.incrementMillis()
                + " binc " + black.incrementMillis();
    }
}
