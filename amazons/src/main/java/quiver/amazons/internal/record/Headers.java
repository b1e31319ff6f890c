package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import quiver.amazons.GameRecord;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Square;
import quiver.support.internal.Text;

/** What line-based records put above their moves: PGN's tags, the championship's header and Invader's set-up. */
final class Headers {
    private static final Pattern TAG =
            Pattern.compile("\\G\\s*+[\\[［]\\s*+(\\w++)\\s++[\"“]((?:[^\"\\\\]++|\\\\.)*+)\"\\s*+[]］]");
    private static final Pattern CHAMPIONSHIP = Pattern.compile("(?i)#\\s*\\[AM]");
    private static final Pattern DATE_AND_PLACE = Pattern.compile("(\\d[-\\d./:\\h]*+)(.*)", Pattern.DOTALL);
    private static final List<String> KNOWN_TAGS = List.of(
            GameRecord.WHITE, GameRecord.BLACK, GameRecord.EVENT, GameRecord.SITE, GameRecord.DATE, GameRecord.TITLE);

    private Headers() {}

    static boolean isTag(String line) {
        return (line.startsWith("[") || line.startsWith("［"))
                && TAG.matcher(line).find();
    }

    /** Returns what follows the tags on their line. */
    static String readTags(String line, Draft draft) {
        Matcher tag = TAG.matcher(line);
        int end = 0;
        while (tag.find()) {
            String name = tag.group(1).toLowerCase(Locale.ROOT);
            String usual = Character.toUpperCase(name.charAt(0)) + name.substring(1);
            String value = unescaped(tag.group(2));
            switch (name) {
                case "fen" -> draft.start = Position.fromFen(value);
                case "result" -> draft.tag(GameRecord.RESULT, result(value));
                case "p1", "p2" -> draft.tag(name.equals("p1") ? GameRecord.WHITE : GameRecord.BLACK, value);
                default -> draft.tag(KNOWN_TAGS.contains(usual) ? usual : tag.group(1), value);
            }
            draft.namesFollowPicture |= name.equals("white") || name.equals("black");
            end = tag.end();
        }
        return line.substring(end);
    }

    /** The result that some text claims, or nothing. */
    static String result(String text) {
        String claim = text.strip();
        boolean chinese = !claim.isEmpty() && claim.charAt(0) > 127;
        if (chinese ? claim.equals(ChineseWords.FIRST_WON) : claim.equals("1-0") || claim.equals("2-0")) {
            return GameRecord.WHITE_WON;
        }
        boolean lost = chinese ? claim.equals(ChineseWords.SECOND_WON) : claim.equals("0-1") || claim.equals("0-2");
        return lost ? GameRecord.BLACK_WON : "";
    }

    static String escaped(String text, String special) {
        StringBuilder escaped = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            escaped.append(c == '\n' || c == '\r' ? "\\n" : (c == '\\' || special.indexOf(c) >= 0 ? "\\" : "") + c);
        }
        return escaped.toString();
    }

    static String unescaped(String text) {
        StringBuilder plain = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            boolean escaped = text.charAt(i) == '\\' && i + 1 < text.length();
            char c = text.charAt(escaped ? ++i : i);
            plain.append(escaped && c == 'n' ? '\n' : c);
        }
        return plain.toString();
    }

    static boolean isChampionship(String line) {
        return line.length() > 4
                && Text.halfWidth(line.charAt(0)) == '#'
                && CHAMPIONSHIP.matcher(Text.halfWidth(line)).lookingAt();
    }

    /** Returns the free text after the header. Brackets in a field must pair up or be escaped. */
    static String readChampionship(String line, Draft draft) {
        String plain = Text.halfWidth(line);
        // Only a header that is itself written in full-width brackets has them as delimiters.
        String marks = line.charAt(plain.indexOf('[')) == '[' ? line : plain;
        List<String> fields = new ArrayList<>();
        int at = plain.indexOf(']') + 1;
        for (; at < line.length() && (marks.charAt(at) == '[' || plain.charAt(at) == ' '); at++) {
            int start = at;
            for (int depth = marks.charAt(at) == '[' ? 1 : 0; depth > 0; ) {
                if (++at >= line.length()) {
                    throw RECORDS.badInput("header.open");
                }
                depth += marks.charAt(at) == '[' ? 1 : marks.charAt(at) == ']' ? -1 : 0;
                at += marks.charAt(at) == '\\' ? 1 : 0;
            }
            if (at > start) {
                fields.add(unescaped(line.substring(start + 1, at)));
            }
        }
        while (fields.size() < 5) {
            fields.add("");
        }
        draft.tag(GameRecord.WHITE, fields.get(0));
        draft.tag(GameRecord.BLACK, fields.get(1));
        draft.tag(GameRecord.RESULT, result(fields.get(2)));
        Matcher when = DATE_AND_PLACE.matcher(fields.get(3));
        draft.tag(
                GameRecord.DATE, when.matches() ? Text.halfWidth(when.group(1)).strip() : "");
        draft.tag(GameRecord.SITE, when.matches() ? when.group(2) : fields.get(3));
        draft.tag(GameRecord.EVENT, fields.get(4));
        return unescaped(line.substring(at).replaceFirst("^[;；]", "").strip());
    }

    /** The position that the lines of Invader's {@code BOARD-SETUP} block give. */
    static Position invaderSetUp(List<String> lines) {
        Map<String, String> values = new HashMap<>();
        for (String line : lines) {
            String[] parts = line.split("=", 2);
            values.put(parts[0].strip().toUpperCase(Locale.ROOT), parts[parts.length - 1].strip());
        }
        Position position = Position.empty(size(values, "COLUMNS"), size(values, "ROWS"));
        for (var list : List.of(
                Map.entry("RED-AMAZONS", Piece.WHITE_AMAZON),
                Map.entry("BLUE-AMAZONS", Piece.BLACK_AMAZON),
                Map.entry("ARROWS", Piece.ARROW))) {
            for (String square : values.getOrDefault(list.getKey(), "").split("[,\\s]+")) {
                position = square.isEmpty() ? position : position.with(Square.parse(square), list.getValue());
            }
        }
        return position;
    }

    private static int size(Map<String, String> values, String key) {
        String size = values.getOrDefault(key, "10");
        if (!size.matches("\\d{1,4}")) {
            throw RECORDS.badInput("not.number", key, Text.quote(size));
        }
        return Integer.parseInt(size);
    }
}
