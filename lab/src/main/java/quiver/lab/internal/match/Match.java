package quiver.lab.internal.match;

import static quiver.lab.internal.LabMessages.LAB;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.Ply;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.player.Player;
import quiver.amazons.internal.player.Players;
import quiver.amazons.internal.record.RecordFormats;
import quiver.amazons.internal.record.WritableFormat;
import quiver.lab.internal.job.GameJob;
import quiver.support.internal.AtomicFiles;

/** Two players, by their descriptions. Each pair of games starts with the same random moves, with colours swapped. */
public record Match(String a, String b, Pace paceOfA, Pace paceOfB, String fen, int randomMoves, long seed)
        implements GameJob {
    /** Fills in what is null. Bots for Botzone and SAU know one board and take their own time, so that follows them. */
    public static Match arrange(
            String a,
            String b,
            @Nullable Position start,
            @Nullable Pace pace,
            @Nullable Duration timeOfB,
            @Nullable Integer randomMoves,
            long seed) {
        List<Player> players = List.of(Players.of(a), Players.of(b));
        List<Position> demanded =
                players.stream().flatMap(player -> player.onlyStart().stream()).toList();
        Position position = start != null ? start : demanded.isEmpty() ? Position.start() : demanded.get(0);
        if (!demanded.stream().allMatch(position::equals)) {
            throw LAB.badInput("only.start");
        }
        boolean openings = players.stream().allMatch(Player::acceptsOpenings);
        int opening = randomMoves != null ? randomMoves : openings ? 2 : 0;
        if (opening > 0 && !openings) {
            throw LAB.badInput("no.opening");
        }
        Pace paceOfA = pace != null ? pace : Pace.assumedPerMove(Duration.ofMillis(demanded.isEmpty() ? 100 : 1000));
        Pace paceOfB = timeOfB == null ? paceOfA : Pace.perMove(timeOfB);
        return new Match(a, b, paceOfA, paceOfB, position.fen(), opening, seed);
    }

    /** Writes games of this match, in the format that the file's name calls for. */
    public void save(List<PlayedGame> games, Path file) {
        WritableFormat format = RecordFormats.forFile(file.toString());
        AtomicFiles.write(file, out -> {
            for (PlayedGame game : games) {
                Map<String, String> tags = new LinkedHashMap<>();
                tags.put("Round", Integer.toString(game.number() + 1));
                tags.put(GameRecord.WHITE, game.sideOfA() == Side.WHITE ? a : b);
                tags.put(GameRecord.BLACK, game.sideOfA() == Side.WHITE ? b : a);
                Game played = game.game();
                String fault = game.isFinished()
                        ? ""
                        : "Unfinished: " + played.position().sideToMove() + " " + game.fault();
                List<Ply> plies = played.moves().stream().map(Ply::new).toList();
                GameRecord record = new GameRecord(played.start(), tags, fault, plies);
                out.write(format.write(record, "UTF-8").getBytes(StandardCharsets.UTF_8));
            }
        });
    }

    @Override
    public String description() {
        return a + " at " + paceOfA + " against " + b + " at " + paceOfB + ", from " + fen + " and " + randomMoves
                + " random moves, seed " + seed;
    }

    @Override
    public Table openTable() {
        return new Referee(this);
    }
}
