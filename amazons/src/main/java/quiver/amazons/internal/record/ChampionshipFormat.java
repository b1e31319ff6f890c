package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.util.List;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Position;

/** The Chinese University Computer Games Championship's record. {@link Headers} reads its first line. */
final class ChampionshipFormat extends WritableFormat {
    ChampionshipFormat() {
        super(Detail.MOVES, "ccgc", "am", "chinese");
    }

    @Override
    public String write(GameRecord record, String charset) {
        if (!record.start().equals(Position.start())) {
            throw RECORDS.badInput("championship.start");
        }
        String result = record.result();
        String winner = result.equals(GameRecord.WHITE_WON) ? ChineseWords.FIRST_WON : ChineseWords.SECOND_WON;
        StringBuilder text = new StringBuilder("#[AM]");
        String when = (record.tag(GameRecord.DATE) + " " + record.tag(GameRecord.SITE)).strip();
        String first = record.tag(GameRecord.WHITE);
        String outcome = result.isEmpty() ? ChineseWords.EITHER_WON : winner;
        for (String field : List.of(first, record.tag(GameRecord.BLACK), outcome, when, record.tag(GameRecord.EVENT))) {
            text.append('[').append(Headers.escaped(field, "[]")).append(']');
        }
        text.append(';').append(record.comment().isEmpty() ? "" : " " + Headers.escaped(record.comment(), ""));
        List<Move> moves = record.moves();
        for (int i = 0; i < moves.size(); i++) {
            Move move = moves.get(i);
            text.append(i % 2 == 0 ? "\r\n" + (i / 2 + 1) : "");
            text.append(" " + move.from() + move.to() + "(" + move.arrow() + ")");
        }
        return text.append("\r\n").toString();
    }
}
