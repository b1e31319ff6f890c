package quiver.lab.internal.match;

import java.util.LinkedHashMap;
import java.util.Map;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.Ply;
import quiver.amazons.Side;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.player.Players;
import quiver.lab.internal.job.GameJob;

/** Two players, by their descriptions. Each pair of games has the same opening, with colours swapped. */
public record Match(String a, String b, Pace paceOfA, Pace paceOfB, Openings openings) implements GameJob {
    /** Whether a game is in the score: a fault is not, unless its seat is under limits. */
    public boolean counts(PlayedGame game) {
        return game.isFinished() || Players.forfeits(game.wentToA() ? b : a);
    }

    Score plus(Score score, PlayedGame game) {
        int won = game.wentToA() ? 1 : 0;
        return counts(game) ? new Score(score.wins() + won, score.losses() + 1 - won) : score;
    }

    public GameRecord recordOf(PlayedGame game) {
        Map<String, String> tags = new LinkedHashMap<>();
        tags.put("Round", Integer.toString(game.number() + 1));
        tags.put(GameRecord.WHITE, game.sideOfA() == Side.WHITE ? a : b);
        tags.put(GameRecord.BLACK, game.sideOfA() == Side.WHITE ? b : a);
        Game played = game.game();
        String fault =
                game.isFinished() ? "" : "Unfinished: " + played.position().sideToMove() + " " + game.fault();
        return new GameRecord(
                played.start(),
                tags,
                fault,
                played.moves().stream().map(Ply::new).toList());
    }

    @Override
    public String description() {
        return a + " at " + paceOfA + " against " + b + " at " + paceOfB + ", " + openings.description();
    }

    @Override
    public Table openTable() {
        return new Referee(new Seat(a, paceOfA), new Seat(b, paceOfB), openings);
    }
}
