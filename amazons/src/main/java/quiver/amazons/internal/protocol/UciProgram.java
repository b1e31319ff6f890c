package quiver.amazons.internal.protocol;

import java.util.stream.Collectors;
import quiver.amazons.Game;
import quiver.amazons.Move;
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
        String moves = game.moves().stream().map(MoveText::uci).collect(Collectors.joining(" "));
        dialogue.send("position fen " + game.start().fen() + " - - 0 1" + (moves.isEmpty() ? "" : " moves " + moves)
                + "\n" + go(pace));
        String answer =
                dialogue.await("bestmove", line -> line.startsWith("bestmove"), Dialogue.patience(pace), budget);
        String[] words = answer.split("\\s+");
        try {
            return game.position().parseMove(words[words.length > 1 ? 1 : 0]);
        } catch (BadInputException e) {
            throw dialogue.fail("answered " + Text.quote(answer) + ", which holds no move");
        }
    }

    private static String go(Pace pace) {
        if (pace.clockMillis() > 0) {
            return "go wtime " + pace.clockMillis() + " btime " + pace.clockMillis() + " winc " + pace.incrementMillis()
                    + " binc " + pace.incrementMillis();
        }
        return pace.isTimed() ? "go movetime " + pace.moveMillis() : "go nodes " + pace.nodes();
    }
}
