package quiver.lab.internal.match;

import static quiver.amazons.internal.AmazonsMessages.PLAYERS;
import static quiver.lab.internal.LabMessages.LAB;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.player.Player;
import quiver.amazons.internal.player.Players;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;

/** A player with its pace and its clock. It may sit through many games, against anyone. */
public final class Seat implements AutoCloseable {
    private static final double LATE_FACTOR = 1.2;
    private static final int LATE_MILLIS = 50;

    /** A legal move, and the time that it took. */
    public record Turn(Move move, long millis, boolean isLate) {}

    private final String name;
    private final Player player;
    private final Pace pace;
    private long clockNanos;

    public Seat(String name, Pace pace) {
        this.name = name;
        this.player = Players.of(name);
        this.pace = pace;
    }

    /** The pace for seats that were given none. Bots for Botzone and SAU take their own time, so others get more. */
    public static Pace usualPace(List<String> names) {
        boolean platform =
                names.stream().anyMatch(name -> Players.of(name).onlyStart().isPresent());
        return Pace.assumedPerMove(Duration.ofMillis(platform ? 1000 : 100));
    }

    /** The budget's threads become tables, each with enough threads for the greediest of these seats. */
    public static Budget tablesFor(List<String> names, Budget budget) {
        int threadsATable = names.stream().mapToInt(Players::threadsOf).max().orElse(1);
        return budget.withThreads(Math.max(1, budget.threads() / threadsATable));
    }

    /** Gets ready for a game, with a full clock. */
    public void prepare(long seed, Budget budget) {
        clockNanos = pace.clockMillis() * 1_000_000;
        try {
            player.newGame(seed, pace, budget);
        } catch (Player.Failure e) {
            throw new BadInputException(LAB.say("no.start", Text.quote(name), e.reason), e);
        }
    }

    /** Throws {@link Player.Failure} for a crash, a hang, an illegal move or a fallen flag. */
    public Turn ask(Game game, Seat opponent, Budget budget) {
        Pace now = now();
        long start = System.nanoTime();
        Move move = player.choose(game, now, opponent.now(), budget);
        long spent = System.nanoTime() - start;
        // A move that was hurried by the end of the job must not count.
        budget.check();
        Optional<Message> illegal = game.position().faultOf(move);
        if (illegal.isPresent()) {
            throw new Player.Failure(PLAYERS.say("fault.illegal", move, illegal.get()));
        }
        if (pace.clockMillis() > 0 && spent > clockNanos) {
            throw new Player.Failure(LAB.say("fault.time", (spent - clockNanos) / 1_000_000));
        }
        clockNanos += now.incrementMillis() * 1_000_000 - spent;
        boolean late = now.moveMillis() > 0 && spent / 1e6 > LATE_FACTOR * now.moveMillis() + LATE_MILLIS;
        return new Turn(move, spent / 1_000_000, late);
    }

    /** Ends a program that failed, since it may still have output on its way. Returns the fault, for {@link Incidents}. */
    public String dismiss(Player.Failure failure) {
        player.close();
        return Text.printable(failure.getMessage() + input());
    }

    /** What is left on its clock, or else what its next move may take. */
    private Pace now() {
        return pace.clockMillis() > 0
                ? Pace.onClock(clockNanos / 1_000_000, pace.incrementMillis())
                : player.allowance(pace);
    }

    String input() {
        String input = Text.printable(player.lastInput().replace("\n", "\\n"));
        return input.isEmpty() ? "" : Incidents.INPUT + input;
    }

    @Override
    public void close() {
        player.close();
    }
}
