package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.util.List;
import java.util.Optional;
import quiver.amazons.GameRecord;
import quiver.support.Message;

/** A format that Quiver writes, as well as reads. */
public abstract class WritableFormat implements RecordFormat {
    /** How much of a game a format holds. Each level includes those before it. */
    public enum Detail {
        LAST_POSITION,
        MOVES,
        COMMENTS,
        VARIATIONS
    }

    final List<String> names;
    private final Detail detail;

    /** The first name is the one shown, and the others are taken too. */
    WritableFormat(Detail detail, String... names) {
        this.detail = detail;
        this.names = List.of(names);
    }

    /** One game; several may follow each other in a file. {@code charset} is for a format that names its own. */
    public abstract String write(GameRecord record, String charset);

    public final String name() {
        return names.get(0);
    }

    public final Detail detail() {
        return detail;
    }

    /** What a menu calls it. */
    public final Message title() {
        return RECORDS.say("title." + name());
    }

    public String extension() {
        return "txt";
    }

    /** What of a record's moves this format has no place for. Whoever asks for a position expects no more. */
    public final Optional<Message> whatIsLost(GameRecord record) {
        boolean variations = (detail == Detail.MOVES || detail == Detail.COMMENTS)
                && record.plies().stream().anyMatch(ply -> !ply.variations().isEmpty());
        if (detail == Detail.MOVES
                && record.plies().stream().anyMatch(ply -> !ply.comment().isEmpty())) {
            return Optional.of(RECORDS.say(variations ? "lost.both" : "lost.comments"));
        }
        return variations ? Optional.of(RECORDS.say("lost.variations")) : Optional.empty();
    }
}
