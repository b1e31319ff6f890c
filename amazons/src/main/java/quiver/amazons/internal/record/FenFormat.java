package quiver.amazons.internal.record;

import quiver.amazons.GameRecord;

/** Only the last position. */
final class FenFormat extends WritableFormat {
    FenFormat() {
        super(Detail.LAST_POSITION, "fen");
    }

    @Override
    public String write(GameRecord record, String charset) {
        return record.end().fen() + "\n";
    }
}
