package quiver.lab.internal.match;

import static quiver.lab.internal.LabMessages.LAB;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import quiver.amazons.Game;
import quiver.amazons.Side;
import quiver.amazons.internal.player.Player;
import quiver.lab.internal.job.GameJob;
import quiver.support.Budget;
import quiver.support.Message;

/** Plays games between two seats. Each pair of games has one opening, and A is White in the first. */
record Referee(Seat a, Seat b, Openings openings) implements GameJob.Table {
    private static final int LATE_MOVES_KEPT_WHOLE = 3;

    @Override
    public byte[] play(int number, Budget budget) {
        SplittableRandom random = GameJob.randomFor(openings.seed(), number / 2);
        Game game = openings.begin(number / 2, random);
        a.prepare(random.nextLong() + number, budget);
        b.prepare(random.nextLong() + number, budget);
        List<String> late = new ArrayList<>();
        while (game.position().winner().isEmpty()) {
            Side side = game.position().sideToMove();
            boolean turnOfA = (side == Side.WHITE) == (number % 2 == 0);
            Seat seat = turnOfA ? a : b;
            try {
                Seat.Turn turn = seat.ask(game, turnOfA ? b : a, budget);
                game = game.play(turn.move());
                if (turn.isLate()) {
                    Message delay =
                            LAB.say("late", side, turn.millis(), game.moves().size());
                    late.add(delay + (late.size() < LATE_MOVES_KEPT_WHOLE ? seat.input() : ""));
                }
            } catch (Player.Failure e) {
                return new PlayedGame(number, game, seat.dismiss(e), late).encode();
            }
        }
        return new PlayedGame(number, game, "", late).encode();
    }

    @Override
    public void close() {
        a.close();
        b.close();
    }
}
