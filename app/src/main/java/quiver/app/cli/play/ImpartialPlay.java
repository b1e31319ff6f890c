package quiver.app.cli.play;

import static quiver.app.cli.play.TerminalGame.PLAY;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import quiver.amazons.Ply;
import quiver.app.cli.Console;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.internal.play.Opponent;
import quiver.theory.impartial.internal.play.PositionPicture;

/** Any impartial position, to play. The top level is perfect; each level below it plays at random more often. */
public final class ImpartialPlay implements Playable<Position> {
    private static final int MOST_MOVES_LISTED = 50;

    private final boolean misere;
    private final Console console;
    private final SplittableRandom random;

    public ImpartialPlay(Position start, Console console, SplittableRandom random) {
        this.misere = start.isMisere();
        this.console = console;
        this.random = random;
    }

    @Override
    public List<Message> sides() {
        return List.of(PLAY.say("first"), PLAY.say("second"));
    }

    @Override
    public String show(Position position, boolean colour) {
        return new PositionPicture(colour, console.locale()).of(position);
    }

    @Override
    public boolean canMove(Position position) {
        return position.moves().iterator().hasNext();
    }

    @Override
    public boolean isMisere() {
        return misere;
    }

    @Override
    public Ply<Position> read(Position position, String typed) {
        String plain = Text.halfWidth(typed);
        if (!plain.matches("#\\s*\\d{1,9}")) {
            return ply(position.parseMove(typed, console.locale()));
        }
        int number = Integer.parseInt(plain.substring(1).strip());
        List<Move> listed = firstMoves(position, MOST_MOVES_LISTED);
        if (number < 1 || number > listed.size()) {
            throw new BadInputException(PLAY.say("listed", listed.size()));
        }
        return ply(listed.get(number - 1));
    }

    @Override
    public Ply<Position> choose(Position position, int level) {
        if (random.nextInt(TerminalGame.TOP_LEVEL - 1) >= level - 1) {
            return ply(Opponent.anyMove(position, random, console.budget()));
        }
        Opponent.Decision decision = Opponent.decide(position, random, console.budget());
        decision.tooHard().ifPresent(why -> console.printer().line(PLAY.say("guess", why)));
        return ply(decision.move());
    }

    @Override
    public Message hint(Position position) {
        Opponent.Advice best = Opponent.advise(position, console.budget());
        Verdict verdict = best.verdict();
        Message advice = switch (verdict.winner()) {
            case FIRST -> PLAY.say("hint.win", advised(verdict.moves().get(0)));
            case DRAW -> PLAY.say("hint.draw", advised(best.move().orElseThrow()));
            case SECOND -> PLAY.say("hint.loss");
        };
        return Messages.concat(advice, "\n", Messages.join("\n", verdict.reason()));
    }

    private String advised(Move move) {
        return Text.printable(move.description().in(console.locale()) + "  =>  " + move.result());
    }

    @Override
    public Message help() {
        return PLAY.say("help.impartial");
    }

    @Override
    public boolean command(String word, String argument, History<Position> history) {
        if (!TerminalGame.means(word, PLAY.say("typed.moves"))) {
            return false;
        }
        List<Move> moves = firstMoves(history.position(), MOST_MOVES_LISTED + 1);
        for (int i = 0; i < moves.size(); i++) {
            String line = "#" + (i + 1) + "  "
                    + Text.printable(moves.get(i).description().in(console.locale()));
            console.out().println("  " + (i < MOST_MOVES_LISTED ? line : "..."));
        }
        return true;
    }

    private static List<Move> firstMoves(Position position, int most) {
        List<Move> moves = new ArrayList<>();
        for (Iterator<Move> rest = position.moves().iterator(); moves.size() < most && rest.hasNext(); ) {
            moves.add(rest.next());
        }
        return moves;
    }

    private static Ply<Position> ply(Move move) {
        return new Ply<>(move.description(), move.result());
    }
}
