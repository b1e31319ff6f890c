package quiver.amazons;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quiver.amazons.internal.Structural;

/**
 * A game whose moves are all legal, with its tags, comments and variations. White is the first mover. Tags have PGN's
 * names; a {@code Result} of {@code 1-0} means that White won. Immutable, and equal by structure.
 */
public final class GameRecord extends Structural {
    public static final String WHITE = "White";
    public static final String BLACK = "Black";
    public static final String RESULT = "Result";
    public static final String EVENT = "Event";
    public static final String SITE = "Site";
    public static final String DATE = "Date";
    public static final String TITLE = "Title";
    public static final String WHITE_WON = "1-0";
    public static final String BLACK_WON = "0-1";

    private final Position start;
    private final Map<String, String> tags;
    private final String comment;
    private final List<Ply> plies;
    private final Position end;

    /** @throws quiver.support.BadInputException if a move is illegal, in a variation too */
    public GameRecord(Position start, Map<String, String> tags, String comment, List<Ply> plies) {
        this.start = start;
        this.tags = Collections.unmodifiableMap(new LinkedHashMap<>(tags));
        this.comment = comment;
        this.plies = List.copyOf(plies);
        end = replay(start, this.plies);
    }

    public static GameRecord of(Game game, Map<String, String> tags) {
        return new GameRecord(
                game.start(), tags, "", game.moves().stream().map(Ply::new).toList());
    }

    private static Position replay(Position start, List<Ply> line) {
        Position position = start;
        for (Ply ply : line) {
            for (List<Ply> variation : ply.variations()) {
                replay(position, variation);
            }
            position = position.play(ply.move());
        }
        return position;
    }

    public Position start() {
        return start;
    }

    /** The position after the main line. */
    public Position end() {
        return end;
    }

    public Map<String, String> tags() {
        return tags;
    }

    /** The tag's value, or an empty string. */
    public String tag(String name) {
        return tags.getOrDefault(name, "");
    }

    /** The comment on the whole game. */
    public String comment() {
        return comment;
    }

    /** The main line. */
    public List<Ply> plies() {
        return plies;
    }

    public List<Move> moves() {
        return plies.stream().map(Ply::move).toList();
    }

    /** The main line, played to its end. */
    public Game game() {
        Game game = Game.from(start);
        for (Ply ply : plies) {
            game = game.play(ply.move());
        }
        return game;
    }

    /** By the replay if the game was played out, else as the record says, which may be nothing. */
    public String result() {
        String byReplay = end.sideToMove() == Side.BLACK ? WHITE_WON : BLACK_WON;
        return end.winner().isPresent() ? byReplay : tag(RESULT);
    }

    /**
     * With another main line. A shorter one loses the result that the record claims.
     *
     * @throws quiver.support.BadInputException if a move is illegal
     */
    public GameRecord withPlies(List<Ply> line) {
        Map<String, String> kept = new LinkedHashMap<>(tags);
        kept.keySet().removeIf(tag -> line.size() < plies.size() && tag.equals(RESULT));
        return new GameRecord(start, kept, comment, line);
    }

    @Override
    protected List<?> parts() {
        return List.of(start, tags, comment, plies);
    }
}
