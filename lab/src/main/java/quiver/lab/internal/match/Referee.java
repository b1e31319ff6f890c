package quiver.lab.internal.match;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;
import static quiver.lab.internal.LabMessages.LAB;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.player.Player;
import quiver.amazons.internal.player.Players;
import quiver.lab.internal.job.GameJob;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;

/** Plays a match's games, checking each move and keeping the clocks. */
final class Referee implements GameJob.Table {
    private static final double LATE_FACTOR = 1.2;
    private static final int LATE_MILLIS = 50;
    private static final int LATE_MOVES_KEPT_WHOLE = 3;

    private final Match match;
    private final Seat a;
    private final Seat b;

    private static final class Seat {
        final String name;
        final Player player;
        final Pace pace;
        long clockNanos;

        Seat(String name, Pace pace) {
            this.name = name;
            this.player = Players.of(name);
            this.pace = pace;
        }

        void prepare(long seed, Budget budget) {
            clockNanos = pace.clockMillis() * 1_000_000;
            try {
                player.newGame(seed, pace, budget);
            } catch (Player.Failure e) {
                throw new BadInputException(LAB.say("no.start", Text.quote(name), e.reason), e);
            }
        }

        /** What is left on its clock, or else what its next move may take. */
        Pace now() {
            return pace.clockMillis() > 0
                    ? Pace.onClock(clockNanos / 1_000_000, pace.incrementMillis())
                    : player.allowance(pace);
        }

        String input() {
            String input = Text.printable(player.lastInput().replace("\n", "\\n"));
            return input.isEmpty() ? "" : Incidents.INPUT + input;
        }
    }

    Referee(Match match) {
        this.match = match;
        a = new Seat(match.a(), match.paceOfA());
        b = new Seat(match.b(), match.paceOfB());
    }

    @Override
    public byte[] play(int number, Budget budget) {
        SplittableRandom random = GameJob.randomFor(match.seed(), number / 2);
        Game game = Game.from(Position.fromFen(match.fen()));
        for (int i = 0; i < match.randomMoves() && game.position().winner().isEmpty(); i++) {
            List<Move> moves = game.position().legalMoves();
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        a.prepare(random.nextLong() + number, budget);
        b.prepare(random.nextLong() + number, budget);
        List<String> late = new ArrayList<>();
        while (game.position().winner().isEmpty()) {
            Seat seat = (game.position().sideToMove() == Side.WHITE) == (number % 2 == 0) ? a : b;
            try {
                game = game.play(ask(seat, seat == a ? b : a, game, late, budget));
            } catch (Player.Failure e) {
                // A program that erred may still have output on its way, which would spoil its next game.
                seat.player.close();
                return new PlayedGame(number, game, Text.printable(e.getMessage() + seat.input()), late).encode();
            }
        }
        return new PlayedGame(number, game, "", late).encode();
    }

    private static Move ask(Seat seat, Seat opponent, Game game, List<String> late, Budget budget) {
        boolean onClock = seat.pace.clockMillis() > 0;
        Pace pace = seat.now();
        long start = System.nanoTime();
        Move move = seat.player.choose(game, pace, opponent.now(), budget);
        long spent = System.nanoTime() - start;
        // A move that was hurried by the end of the job must not count.
        budget.check();
        Optional<Message> illegal = game.position().faultOf(move);
        if (illegal.isPresent()) {
            throw new Player.Failure(PLAYERS.say("fault.illegal", move, illegal.get()));
        }
        if (onClock && spent > seat.clockNanos) {
            throw new Player.Failure(LAB.say("fault.time", (spent - seat.clockNanos) / 1_000_000));
        }
        seat.clockNanos += pace.incrementMillis() * 1_000_000 - spent;
        if (pace.moveMillis() > 0 && spent / 1e6 > LATE_FACTOR * pace.moveMillis() + LATE_MILLIS) {
            int number = game.moves().size() + 1;
            Message delay = LAB.say("late", game.position().sideToMove(), spent / 1_000_000, number);
            late.add(delay + (late.size() < LATE_MOVES_KEPT_WHOLE ? seat.input() : ""));
        }
        return move;
    }

    @Override
    public void close() {
        a.player.close();
        b.player.close();
    }
}
