package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Position;
import quiver.amazons.internal.record.Draft.Lead;
import quiver.amazons.internal.record.Draft.Written;
import quiver.amazons.internal.record.Replayer.Fit;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Text;

/** Streams the games of a file in any format that Quiver reads. Only one game is in memory at a time. */
public final class Archive {
    /** In place of a game's number: all of them. */
    public static final int EVERY_GAME = 0;

    private static final int SAMPLE = 1 << 14;
    /**
     * What to read. {@code start} serves for records that name none. With {@code skipIllegal}, a game that cannot be
     * replayed is a warning instead of an error.
     */
    public record Request(Message name, int game, @Nullable Position start, boolean skipIllegal) {}

    private final Request request;
    private final Replayer replayer;
    private final Consumer<GameRecord> games;
    private final Consumer<Message> warnings;
    private int count;
    private boolean delivering;

    private Archive(Request request, Consumer<GameRecord> games, Consumer<Message> warnings) {
        this.request = request;
        this.games = games;
        this.warnings = warnings;
        replayer = new Replayer(request.start());
    }

    /** Gives {@code games} each game asked for. An error names the file, the game and the line. */
    public static void read(
            BufferedReader in, Request request, Consumer<GameRecord> games, Consumer<Message> warnings) {
        Archive archive = new Archive(request, games, warnings);
        try {
            archive.readAnyFormat(in);
        } catch (IOException e) {
            throw FileErrors.cannot("read", request.name(), e);
        } catch (BadInputException e) {
            // A fault just after the game that was asked for is another game's.
            if (archive.delivering || archive.wantsMore()) {
                throw archive.delivering ? e : new BadInputException(archive.placed(e.reason()), e);
            }
        }
        if (archive.count < Math.max(1, request.game())) {
            throw archive.count == 0
                    ? RECORDS.badInput("no.game", request.name())
                    : RECORDS.badInput("few.games", request.name(), archive.count, request.game());
        }
    }

    private void readAnyFormat(BufferedReader in) throws IOException {
        char[] first = new char[SAMPLE];
        in.mark(SAMPLE);
        String sample = Text.halfWidth(new String(first, 0, Math.max(0, in.read(first))));
        in.reset();
        RecordFormats.detect(sample).read(in, this);
    }

    boolean wantsMore() {
        return request.game() == EVERY_GAME || count < request.game();
    }

    Position startOr(Position usual) {
        return request.start() == null ? usual : request.start();
    }

    void warn(int line, Message message) {
        warn(RECORDS.say("line", line, message));
    }

    private void warn(Message message) {
        if (isWanted()) {
            warnings.accept(placed(message));
        }
    }

    /** Adds a draft from a format that marks where each game ends. One that is not asked for is never made. */
    void add(Supplier<Draft> draft) {
        if (isWanted()) {
            GameRecord record = null;
            try {
                record = replayer.replay(draft.get(), this::warn);
            } catch (BadInputException e) {
                if (!request.skipIllegal()) {
                    throw e;
                }
                warn(RECORDS.say("left.out", e.reason()));
            }
            if (record != null) {
                delivering = true;
                games.accept(record);
                delivering = false;
            }
        }
        count++;
    }

    /** Adds a draft of plain text, which may hold several games with nothing but line ends between them. */
    void add(Draft draft) {
        Draft last = splitOff(draft, 0);
        add(() -> last);
    }

    /** Adds the games at the front of a draft that is still growing, and returns the rest. */
    Draft addLeadingGames(Draft draft) {
        Draft rest = splitOff(draft, Draft.MOST_MOVES + 1);
        if (rest.moves.size() > 2 * Draft.MOST_MOVES) {
            add(() -> rest);
            return new Draft();
        }
        return rest;
    }

    boolean areLegal(Position start, List<Written> moves) {
        return replayer.bestFit(start, moves).legalMoves() == moves.size();
    }

    /** Throws if a draft's moves so far are illegal. */
    void check(Draft draft) {
        Draft last = splitOff(draft, 0);
        if (wantsMore()) {
            replayer.replay(last, warning -> {});
        }
    }

    private Draft splitOff(Draft draft, int movesToKeep) {
        Draft rest = draft;
        while (rest.moves.size() > movesToKeep) {
            int second = secondGame(rest);
            if (second < 0) {
                break;
            }
            Draft first = rest;
            rest = new Draft();
            List<Written> later = first.moves.subList(second, first.moves.size());
            rest.moves.addAll(later);
            later.clear();
            add(() -> first);
        }
        return rest;
    }

    /** Where a new game must begin for the moves to make sense, or -1. */
    private int secondGame(Draft draft) {
        List<Written> moves = draft.moves;
        Fit fit = replayer.bestFit(draft.start, moves);
        int illegal = fit.legalMoves();
        for (int at = illegal; at > 0 && illegal < moves.size(); at--) {
            Lead lead = moves.get(at).lead;
            boolean mayBegin = lead == Lead.BLANK_LINE || lead == Lead.LINE_END && at == illegal && fit.isOver();
            if (mayBegin
                    && replayer.bestFit(null, moves.subList(at, moves.size())).legalMoves() > illegal - at) {
                return at;
            }
        }
        return -1;
    }

    private boolean isWanted() {
        return request.game() == EVERY_GAME || count + 1 == request.game();
    }

    private Message placed(Message message) {
        return RECORDS.say("game", request.name(), count + 1, message);
    }
}
