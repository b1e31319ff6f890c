package quiver.amazons.internal.record;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import quiver.amazons.GameRecord;
import quiver.amazons.Piece;
import quiver.amazons.Ply;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.notation.MoveText;

/** Writes GM[18], in which the first mover is B. */
final class SgfWriter {
    private final StringBuilder text = new StringBuilder();
    private final int height;

    private SgfWriter(int height) {
        this.height = height;
    }

    static String write(GameRecord record, String charset) {
        Position start = record.start();
        SgfWriter writer = new SgfWriter(start.height());
        writer.text.append("(;FF[4]GM[18]CA[" + charset + "]AP[" + SgfReader.APPLICATION + ":1]");
        writer.property("SZ", start.width() + (start.width() == start.height() ? "" : ":" + start.height()));
        Map<String, String> tags = withIsoDate(record);
        SgfReader.TAGS.forEach(tag -> writer.property(tag.getKey(), tags.getOrDefault(tag.getValue(), "")));
        String result = record.result();
        writer.property("RE", result.isEmpty() ? "" : result.equals(GameRecord.WHITE_WON) ? "B+" : "W+");
        if (!start.equals(Position.start())) {
            writer.setUp(start);
        }
        writer.property("C", record.comment());
        writer.line(record.plies(), start.sideToMove());
        return writer.text.append(")\n").toString();
    }

    /** A date that DT cannot take joins the game's description. */
    private static Map<String, String> withIsoDate(GameRecord record) {
        Map<String, String> tags = new HashMap<>(record.tags());
        String date = record.tag(GameRecord.DATE);
        String iso = date.isEmpty() ? "" : SgfDate.of(date).orElse("");
        tags.put(GameRecord.DATE, iso);
        if (iso.isEmpty() && date.chars().anyMatch(Character::isLetterOrDigit)) {
            tags.merge(SgfReader.DESCRIPTION, "Date: " + date, (text, more) -> text + "\n" + more);
        }
        return tags;
    }

    private void setUp(Position start) {
        int before = text.length();
        place("AB", Piece.WHITE_AMAZON, start);
        place("AW", Piece.BLACK_AMAZON, start);
        place("AA", Piece.ARROW, start);
        // A board with nothing on it still needs a set-up, or it would mean the usual start.
        property("AE", text.length() == before ? "aa" : "");
        property("PL", colour(start.sideToMove()));
    }

    private void place(String name, Piece piece, Position start) {
        String unwritten = name;
        for (Square square : start.squares()) {
            if (start.at(square) == piece) {
                text.append(unwritten + "[" + MoveText.letters(square, height).toLowerCase(Locale.ROOT) + "]");
                unwritten = "";
            }
        }
    }

    private void line(List<Ply> plies, Side first) {
        Side side = first;
        for (int i = 0; i < plies.size(); i++, side = side.opponent()) {
            Ply ply = plies.get(i);
            if (!ply.variations().isEmpty()) {
                text.append("\n(");
                move(ply, side);
                line(plies.subList(i + 1, plies.size()), side.opponent());
                text.append(')');
                for (List<Ply> variation : ply.variations()) {
                    text.append("\n(");
                    line(variation, side);
                    text.append(')');
                }
                return;
            }
            move(ply, side);
        }
    }

    private void move(Ply ply, Side side) {
        text.append(text.charAt(text.length() - 1) == '(' ? ";" : "\n;");
        property(colour(side), MoveText.letters(ply.move(), height).toLowerCase(Locale.ROOT));
        property("C", ply.comment());
    }

    private static String colour(Side side) {
        return side == Side.WHITE ? "B" : "W";
    }

    private void property(String name, String value) {
        if (!value.isEmpty()) {
            text.append(name + "[" + value.replace("\\", "\\\\").replace("]", "\\]") + "]");
        }
    }
}
