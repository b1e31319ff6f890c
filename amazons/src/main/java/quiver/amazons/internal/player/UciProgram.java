package quiver.amazons.internal.player;

import java.util.stream.Collectors;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.notation.MoveText;
import quiver.support.BadInputException;
import quiver.support.Budget;

/** Another program that speaks UCI, on one thread. */
final class UciProgram extends ExternalPlayer {
    UciProgram(String command) {
        super(command);
    }

    @Override
    public void newGame(long seed, Pace pace, Budget budget) {
        if (!isRunning()) {
            send("uci");
            await("uciok", "uciok"::equals, START_UP, budget);
            send("setoption name UCI_Variant value amazons\nsetoption name Threads value 1");
        }
        send("ucinewgame\nisready");
        await("readyok", "readyok"::equals, START_UP, budget);
    }

    @Override
    public Move choose(Game game, Pace pace, Pace opponent, Budget budget) {
        String moves = game.moves().stream().map(MoveText::uci).collect(Collectors.joining(" "));
        send("position fen " + padded(game.start()).fen() + " - - 0 1" + (moves.isEmpty() ? "" : " moves " + moves)
                + "\n" + go(game.position().sideToMove(), pace, opponent));
        String answer = await("bestmove", line -> line.startsWith("bestmove"), patience(pace), budget);
        String[] words = answer.split("\\s+");
        try {
            return game.position().parseMove(words[words.length > 1 ? 1 : 0]);
        } catch (BadInputException e) {
            throw noMoveIn(answer);
        }
    }

    /** Fairy-Stockfish has only the 10x10 board. Arrows above and to the right leave the squares their names. */
    private static Position padded(Position position) {
        Position full = Position.empty(Position.LARGEST_SIDE, Position.LARGEST_SIDE);
        for (Square square : full.squares()) {
            full = full.with(square, position.contains(square) ? position.at(square) : Piece.ARROW);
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
