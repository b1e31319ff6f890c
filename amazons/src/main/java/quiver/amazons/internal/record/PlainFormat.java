package quiver.amazons.internal.record;

import java.util.List;
import java.util.function.Function;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Ply;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.MoveText;

/** PGN's tags, then numbered moves with comments in braces. */
final class PlainFormat extends WritableFormat {
    /** Six digits a move, one move a line, as bots read them. */
    static final class Digits extends WritableFormat {
        Digits() {
            super(Detail.COMMENTS, "digits", "six-digit");
        }

        @Override
        public String write(GameRecord record, String charset) {
            return lines(record, move -> MoveText.digits(move, record.start().height()), false);
        }
    }

    PlainFormat() {
        super(Detail.COMMENTS, "plain", "text", "txt", "pgn");
    }

    @Override
    public String write(GameRecord record, String charset) {
        return lines(record, Move::toString, true);
    }

    private static String lines(GameRecord record, Function<Move, String> spelling, boolean numbered) {
        StringBuilder text = new StringBuilder();
        record.tags().forEach((name, value) -> text.append(name.equals(GameRecord.RESULT) ? "" : tag(name, value)));
        String result = numbered || !record.tag(GameRecord.RESULT).isEmpty() ? record.result() : "";
        text.append(result.isEmpty() ? "" : tag(GameRecord.RESULT, result));
        List<Ply> plies = record.plies();
        if (plies.isEmpty() || !record.start().equals(Position.start())) {
            text.append(tag("FEN", record.start().fen()));
        }
        // With bare quotes, a comment at the top of a file could pass for JSON.
        text.append(record.comment().isEmpty() ? "" : "{" + Headers.escaped(record.comment(), "{}\"") + "}\n");
        for (int i = 0; i < plies.size(); i++) {
            Ply ply = plies.get(i);
            text.append(numbered && i % 2 == 0 ? (i / 2 + 1) + ". " : "").append(spelling.apply(ply.move()));
            text.append(ply.comment().isEmpty() ? "" : " {" + Headers.escaped(ply.comment(), "{}") + "}");
            text.append(numbered && i % 2 == 0 && i + 1 < plies.size() ? ' ' : '\n');
        }
        return text.append('\n').toString();
    }

    private static String tag(String name, String value) {
        return "[" + name + " \"" + Headers.escaped(value, "\"") + "\"]\n";
    }
}
