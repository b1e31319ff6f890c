package quiver.lab.internal.positions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.lab.internal.LabMessages.LAB;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.player.Player;
import quiver.amazons.internal.player.Players;
import quiver.amazons.internal.record.Archive;
import quiver.lab.internal.match.Openings;
import quiver.lab.internal.match.Seat;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Progress;
import quiver.support.internal.Messages;

/** Asks a seat for one move at the end of each game, and proves whether that move keeps the win. */
public final class Suite {
    private static final Duration FOR_A_PROOF = Duration.ofMinutes(1);

    /** What became of the win. */
    public enum Outcome {
        KEPT,
        THROWN,
        /** The seat crashed, hung or played an illegal move. */
        FAULT,
        /** The prover could not tell in time. */
        UNPROVED
    }

    /** One position, a move that wins it, and the seat's move or its fault. */
    public record Attempt(Game game, Move winning, @Nullable Move played, String fault, Outcome outcome) {}

    private final Engine prover = new Engine();

    private Suite() {}

    /** The bundled games from {@code start}. */
    public static List<Game> bundled(Position start) {
        List<Game> games = new ArrayList<>();
        try (BufferedReader in = new BufferedReader(
                new InputStreamReader(Objects.requireNonNull(Suite.class.getResourceAsStream("suite.txt")), UTF_8))) {
            Archive.Request request = new Archive.Request(Messages.NONE, Archive.EVERY_GAME, null, false);
            Archive.read(in, request, record -> games.add(record.game()), warning -> {});
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        games.removeIf(game -> !game.start().equals(start));
        if (games.isEmpty()) {
            throw LAB.badInput("suite.none");
        }
        return games;
    }

    /** Stops early if the budget ends. A game whose side to move is not proved to win is refused before any is played. */
    public static List<Attempt> score(String name, Pace pace, List<Game> games, long seed, Budget budget) {
        Player player = Players.of(name);
        games.forEach(game -> Openings.requirePlayable(player, game));
        Suite suite = new Suite();
        Budget quiet = budget.withProgress(Progress.NONE);
        List<Move> winning = new ArrayList<>();
        for (Game game : games) {
            budget.progress().report("positions proved", winning.size(), games.size());
            winning.add(suite.proof(game, quiet)
                    .filter(proof -> proof.winChance() == 1)
                    .flatMap(Analysis::best)
                    .orElseThrow(() -> LAB.badInput("suite.not.won", winning.size() + 1)));
        }
        List<Attempt> attempts = new ArrayList<>();
        try (Seat seat = new Seat(name, pace)) {
            for (int i = 0; i < games.size(); i++) {
                budget.progress().report("positions played", i, games.size());
                seat.prepare(seed + i, quiet);
                attempts.add(suite.attempt(seat, games.get(i), winning.get(i), quiet));
            }
        } catch (LimitException e) {
            if (attempts.isEmpty() || !budget.isSpent()) {
                throw e;
            }
        }
        return attempts;
    }

    private Attempt attempt(Seat seat, Game game, Move winning, Budget budget) {
        try {
            Move move = seat.ask(game, seat, budget).move();
            Outcome outcome = proof(game.play(move), budget)
                    .map(reply -> reply.winChance() == 0 ? Outcome.KEPT : Outcome.THROWN)
                    .orElse(Outcome.UNPROVED);
            return new Attempt(game, winning, move, "", outcome);
        } catch (Player.Failure e) {
            return new Attempt(game, winning, null, seat.dismiss(e), Outcome.FAULT);
        }
    }

    private Optional<Analysis> proof(Game game, Budget budget) {
        try {
            return Optional.of(prover.solve(game.position(), budget.withTime(FOR_A_PROOF)));
        } catch (LimitException e) {
            budget.check();
            return Optional.empty();
        }
    }
}
