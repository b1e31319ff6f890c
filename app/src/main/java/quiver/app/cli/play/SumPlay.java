package quiver.app.cli.play;

import static quiver.app.cli.play.TerminalGame.PLAY;

import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import quiver.app.cli.Console;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.theory.impartial.internal.play.Opponent;
import quiver.theory.partizan.internal.Mover;
import quiver.theory.partizan.internal.sum.SumMove;
import quiver.theory.partizan.internal.sum.SumOpponent;
import quiver.theory.partizan.internal.sum.SumPosition;
import quiver.theory.partizan.internal.sum.SumSolver;

/** A sum of boards, heaps and values, to play. */
record SumPlay(SumPosition start, Console console, SplittableRandom random) implements Playable<SumPosition> {
    @Override
    public List<Message> sides() {
        boolean leftStarts = start.mover() == Mover.LEFT;
        return List.of(PLAY.say(leftStarts ? "left" : "right"), PLAY.say(leftStarts ? "right" : "left"));
    }

    @Override
    public String show(SumPosition position, boolean colour) {
        return position.picture();
    }

    @Override
    public boolean canMove(SumPosition position) {
        return !position.moves().isEmpty();
    }

    @Override
    public Ply<SumPosition> read(SumPosition position, String typed) {
        return ply(listed(position).read(typed));
    }

    @Override
    public Ply<SumPosition> choose(SumPosition position, int level) {
        if (TerminalGame.playsAtRandom(level, random)) {
            List<SumMove> moves = position.moves();
            return ply(moves.get(random.nextInt(moves.size())));
        }
        SumOpponent.Pick pick = SumOpponent.decide(position, Opponent.THINKING_TIME, console.budget());
        pick.tooHard().ifPresent(why -> console.printer().line(PLAY.say("guess", why)));
        return ply(pick.move());
    }

    @Override
    public Message hint(SumPosition position) {
        SumSolver solver = new SumSolver(console.budget().withTime(Opponent.THINKING_TIME));
        Optional<SumMove> winning = solver.winningMove(position);
        Message advice =
                winning.isPresent() ? PLAY.say("hint.win", winning.get().text()) : PLAY.say("hint.loss");
        return Messages.concat(advice, "\n", solver.solve(position, 0).reason());
    }

    @Override
    public Message help() {
        return PLAY.say("help.sum");
    }

    @Override
    public boolean command(String word, String argument, History<SumPosition> history) {
        return listed(history.position()).printIfAsked(word, move -> ply(move).text());
    }

    private ListedMoves<SumMove> listed(SumPosition position) {
        return new ListedMoves<>(position.moves(), position::move, console);
    }

    private static Ply<SumPosition> ply(SumMove move) {
        return new Ply<>(Messages.concat(move.text()), move.result());
    }
}
