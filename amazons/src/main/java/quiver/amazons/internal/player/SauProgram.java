package quiver.amazons.internal.player;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.MoveText;
import quiver.support.BadInputException;
import quiver.support.Budget;

/** A program for the SAU Game Platform. The protocol has no set-up, so it must play every move of its side itself. */
final class SauProgram extends ExternalPlayer {
    /** The platform obeys a command at the start of any word, and a NUL ends a word too. */
    private static final Pattern MOVE = Pattern.compile("(?:^|[\\s\\x00])move\\s+([^\\s\\x00]+)");

    private static final Pattern NAME = Pattern.compile("(?:^|[\\s\\x00])name ");
    private static final Pace USUAL = Pace.perMove(Pace.USUAL_ON_SAU);

    SauProgram(String command) {
        super(command);
    }

    @Override
    public Optional<Position> onlyStart() {
        return Optional.of(Position.start());
    }

    @Override
    public boolean acceptsOpenings() {
        return false;
    }

    @Override
    public Pace allowance(Pace pace) {
        return pace.assumed() ? USUAL : pace;
    }

    @Override
    public void newGame(long seed, Pace pace, Budget budget) {
        if (isRunning()) {
            send("end");
        } else {
            send("name?");
            await(PLAYERS.say("awaited.name"), line -> NAME.matcher(line).find(), START_UP, budget);
        }
    }

    @Override
    public Move choose(Game game, Pace pace, Pace opponent, Budget budget) {
        List<Move> moves = game.moves();
        if (moves.size() < 2) {
            send(moves.isEmpty() ? "new black" : "new white");
        }
        if (!moves.isEmpty()) {
            sendMore("move " + MoveText.letters(moves.get(moves.size() - 1), Position.LARGEST_SIDE));
        }
        // The program is never told the pace, so one that takes the usual time may be late, but has not hung.
        Duration patience = Collections.max(List.of(patience(pace), patience(USUAL)));
        String answer =
                await(PLAYERS.say("awaited.move"), line -> MOVE.matcher(line).find(), patience, budget);
        Matcher move = MOVE.matcher(answer);
        try {
            return MoveText.parseLetters(move.find() ? move.group(1) : "", Position.LARGEST_SIDE);
        } catch (BadInputException e) {
            throw noMoveIn(answer);
        }
    }
}
