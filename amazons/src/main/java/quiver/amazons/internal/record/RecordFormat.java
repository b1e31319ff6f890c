package quiver.amazons.internal.record;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.board.MoveText;
import quiver.amazons.internal.record.GameRecord.Ply;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** The formats that Quiver writes. */
public enum RecordFormat {
    PLAIN,
    DIGITS,
    SGF,
    /** The Chinese University Computer Games Championship's. */
    CCGC,
    /** Only the last position. */
    FEN;

    public static RecordFormat named(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "plain", "text", "txt", "pgn" -> PLAIN;
            case "digits", "six-digit" -> DIGITS;
            case "sgf" -> SGF;
            case "ccgc", "am", "chinese" -> CCGC;
            case "fen" -> FEN;
            default ->
                throw new BadInputException("the format is plain, digits, sgf, ccgc or fen, not " + Text.quote(name));
        };
    }

    /** SGF for a name that ends in .sgf, else plain text. */
    public static RecordFormat forFile(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".sgf") ? SGF : PLAIN;
    }

    /** One game; several may follow each other in a file. {@code charset} is only named, in SGF. */
    public String write(GameRecord record, String charset) {
        return switch (this) {
            case PLAIN -> plain(record, Move::toString, true);
            case DIGITS ->
                plain(record, move -> MoveText.digits(move, record.start().height()), false);
            case SGF -> SgfWriter.write(record, charset);
            case CCGC -> championship(record);
            case FEN -> record.end().fen() + "\n";
        };
    }

    /** What of a record this format has no place for, or nothing. */
    public String whatIsLost(GameRecord record) {
        boolean variations = (this == PLAIN || this == DIGITS || this == CCGC)
                && record.plies().stream().anyMatch(ply -> !ply.variations().isEmpty());
        boolean comments = this == CCGC
                && record.plies().stream().anyMatch(ply -> !ply.comment().isEmpty());
        return variations && comments
                ? "variations and comments on moves"
                : variations ? "variations" : comments ? "comments on moves" : "";
    }

    private static String plain(GameRecord record, Function<Move, String> spelling, boolean numbered) {
        StringBuilder text = new StringBuilder();
        record.tags().forEach((name, value) -> text.append(name.equals(GameRecord.RESULT) ? "" : tag(name, value)));
        String result = record.result();
        text.append(
                result.isEmpty() || !numbered && record.tag(GameRecord.RESULT).isEmpty()
                        ? ""
                        : tag(GameRecord.RESULT, result));
        if (record.plies().isEmpty() || !record.start().equals(Position.start())) {
            text.append(tag("FEN", record.start().fen()));
        }
        // With bare quotes, a comment at the top of a file could pass for JSON.
        text.append(record.comment().isEmpty() ? "" : "{" + escaped(record.comment(), "{}\"") + "}\n");
        List<Ply> plies = record.plies();
        for (int i = 0; i < plies.size(); i++) {
            text.append(numbered && i % 2 == 0 ? (i / 2 + 1) + ". " : "")
                    .append(spelling.apply(plies.get(i).move()));
            text.append(
                    plies.get(i).comment().isEmpty()
                            ? ""
                            : " {" + escaped(plies.get(i).comment(), "{}") + "}");
            text.append(numbered && i % 2 == 0 && i + 1 < plies.size() ? ' ' : '\n');
        }
        return text.append('\n').toString();
    }

    private static String tag(String name, String value) {
        return "[" + name + " \"" + escaped(value, "\"") + "\"]\n";
    }

    private static String championship(GameRecord record) {
        if (!record.start().equals(Position.start())) {
            throw new BadInputException(
                    "the championship's record is only for the standard 10x10 start; use sgf or plain");
        }
        String result = record.result();
        StringBuilder text = new StringBuilder("#[AM]");
        for (String field : List.of(
                record.tag(GameRecord.WHITE),
                record.tag(GameRecord.BLACK),
                result.isEmpty() ? "先后手胜" : result.equals(GameRecord.WHITE_WON) ? "先手胜" : "后手胜",
                (record.tag(GameRecord.DATE) + " " + record.tag(GameRecord.SITE)).strip(),
                record.tag(GameRecord.EVENT))) {
            text.append('[').append(escaped(field, "[]")).append(']');
        }
        text.append(';').append(record.comment().isEmpty() ? "" : " " + escaped(record.comment(), ""));
        List<Move> moves = record.moves();
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            text.append(i % 2 == 0 ? "\r\n" + (i / 2 + 1) : "")
                    .append(" " + move.from() + move.to() + "(" + move.arrow() + ")");
        }
        return text.append("\r\n").toString();
    }

    private static String escaped(String text, String special) {
        StringBuilder escaped = new StringBuilder();
        text.chars()
                .forEach(c -> escaped.append(
                        c == '\n' || c == '\r'
                                ? "\\n"
                                : (c == '\\' || special.indexOf(c) >= 0 ? "\\" : "") + (char) c));
        return escaped.toString();
    }
}
