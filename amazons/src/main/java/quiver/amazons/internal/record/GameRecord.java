package quiver.amazons.internal.record;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import quiver.amazons.Game;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;

/**
 * A game whose moves are all legal, with White as the first mover. {@code tags} use PGN's names; a {@code Result} of
 * {@code 1-0} means that the first mover won.
 */
public record GameRecord(Position start, Map<String, String> tags, String comment, List<Ply> plies) {
    public static final String WHITE = "White";
    public static final String BLACK = "Black";
    public static final String RESULT = "Result";
    public static final String EVENT = "Event";
    public static final String SITE = "Site";
    public static final String DATE = "Date";
    public static final String TITLE = "Title";
    public static final String WHITE_WON = "1-0";
    public static final String BLACK_WON = "0-1";

    /** A move, and the other lines that could be played in its place. */
    public record Ply(Move move, String comment, List<List<Ply>> variations) {}

    public static GameRecord of(Game game, Map<String, String> tags) {
        return new GameRecord(
                game.start(),
                tags,
                "",
                game.moves().stream().map(move -> new Ply(move, "", List.of())).toList());
    }

    public List<Move> moves() {
        return plies.stream().map(Ply::move).toList();
    }

    /** The main line's first {@code count} moves. */
    public Game game(int count) {
        Game game = Game.from(start);
        for (Ply ply : plies.subList(0, count)) {
            game = game.play(ply.move());
        }
        return game;
    }

    public Position end() {
        Position position = start;
        for (Ply ply : plies) {
            position = position.play(ply.move());
        }
        return position;
    }

    /** Only the main line's first {@code count} moves, and so no result. */
    public GameRecord cutTo(int count) {
        Map<String, String> kept = new LinkedHashMap<>(tags);
        kept.keySet().removeIf(tag -> count < plies.size() && tag.equals(RESULT));
        return new GameRecord(start, kept, comment, plies.subList(0, count));
    }

    /** With one more move, which must be legal. */
    public GameRecord plus(Move move) {
        List<Ply> longer = new ArrayList<>(plies);
        longer.add(new Ply(move, "", List.of()));
        GameRecord extended = new GameRecord(start, tags, comment, longer);
        extended.end();
        return extended;
    }

    /** By the replay if the game was played out, else as the record says, which may be nothing. */
    public String result() {
        return end().winner()
                .map(side -> side == Side.WHITE ? WHITE_WON : BLACK_WON)
                .orElse(tag(RESULT));
    }

    public String tag(String name) {
        return tags.getOrDefault(name, "");
    }
}
