package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.BOARD;
import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Ply;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.Botzone;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Written;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;

/** Works out from a draft's moves which {@link Reading} is meant. */
final class Replayer {
    private final @Nullable Position givenStart;
    private final Map<Frame, List<Reading>> usual = new EnumMap<>(Frame.class);
    private @Nullable Position lastStart;
    private @Nullable Frame lastFrame;
    private List<Reading> lastReadings = List.of();

    /** How many moves are legal under a reading, and the position after those. */
    record Fit(Reading reading, int legalMoves, Position end) {
        boolean isOver() {
            return end.winner().isPresent();
        }
    }

    /** {@code givenStart} serves for records that name none. */
    Replayer(@Nullable Position givenStart) {
        this.givenStart = givenStart;
    }

    /** The first reading under which all {@code moves} are legal, or else the one that gets furthest. */
    Fit bestFit(@Nullable Position start, List<Written> moves) {
        return fits(start, moves).get(0);
    }

    /** Throws if no reading makes every move legal. Doubts go to {@code warnings}. */
    GameRecord replay(Draft draft, Consumer<Message> warnings) {
        List<Fit> fits = fits(draft.start, draft.moves);
        Fit chosen = fits.get(0);
        List<Ply> plies = plies(chosen.reading(), chosen.reading().start(), draft.moves, 0);
        List<Message> others = fits.stream()
                .skip(1)
                .filter(fit -> fit.legalMoves() == plies.size() && fit.isOver() == chosen.isOver())
                .map(fit -> fit.reading().name())
                .toList();
        if (!others.isEmpty()) {
            Message more = others.size() > 1 ? RECORDS.say("ambiguous.more", others.size() - 1) : Messages.NONE;
            warnings.accept(RECORDS.say("ambiguous", chosen.reading().name(), others.get(0), more));
        }
        // Colour names follow the picture: a first mover who starts at the top of a plain record is its Black.
        if (chosen.reading().flipped() && draft.namesFollowPicture) {
            draft.swapColours();
        }
        GameRecord record = new GameRecord(chosen.reading().start(), draft.tags, draft.comment.toString(), plies);
        String claimed = record.tag(GameRecord.RESULT);
        if (!claimed.isEmpty() && chosen.isOver() && !claimed.equals(record.result())) {
            warnings.accept(RECORDS.say("wrong.result", winner(claimed), winner(record.result())));
        }
        return record;
    }

    private static Message winner(String result) {
        return RECORDS.say(result.equals(GameRecord.WHITE_WON) ? "first" : "second");
    }

    /** Best first. A format's own convention is not doubted when all is legal under it. */
    private List<Fit> fits(@Nullable Position start, List<Written> moves) {
        List<Fit> fits = new ArrayList<>();
        for (Reading reading :
                readings(start == null ? givenStart : start, moves.isEmpty() ? Frame.SQUARES : moves.get(0).frame)) {
            fits.add(fit(reading, moves));
            if (fits.size() == 1 && fits.get(0).legalMoves() == moves.size()) {
                break;
            }
        }
        fits.sort(Comparator.comparing((Fit fit) -> -fit.legalMoves()).thenComparing(fit -> !fit.isOver()));
        return fits;
    }

    private List<Reading> readings(@Nullable Position start, Frame frame) {
        if (start == null) {
            return usual.computeIfAbsent(frame, Reading::usual);
        }
        if (!start.equals(lastStart) || frame != lastFrame) {
            lastStart = start;
            lastFrame = frame;
            lastReadings = Reading.from(start, frame);
        }
        return lastReadings;
    }

    private static Fit fit(Reading reading, List<Written> moves) {
        Position position = reading.start();
        int count = 0;
        for (; count < moves.size(); count++) {
            Move move = reading.resolve(moves.get(count));
            if (move == null || position.faultOf(move).isPresent()) {
                break;
            }
            position = position.play(move);
        }
        return new Fit(reading, count, position);
    }

    /** Why a move cannot be played, in the terms of its record. */
    private static Message fault(Reading reading, Position position, Written written) {
        Move move = reading.resolve(written);
        if (position.winner().isPresent()) {
            return RECORDS.say("already.over");
        }
        if (move == null) {
            return RECORDS.say("off.board", position.width(), position.height());
        }
        Message fault = position.faultOf(move).orElseThrow();
        return written.frame == Frame.BOTZONE
                ? RECORDS.say("illegal", Botzone.reword(fault, reading.flipped() ? position.height() : 0))
                : BOARD.say("illegal", move, fault);
    }

    /** Recurses once for each nested variation, which the SGF reader limits. */
    private static List<Ply> plies(Reading reading, Position start, List<Written> moves, int before) {
        List<Ply> plies = new ArrayList<>(moves.size());
        Position position = start;
        for (Written written : moves) {
            List<List<Ply>> variations = new ArrayList<>(0);
            for (List<Written> variation : written.variations) {
                variations.add(plies(reading, position, variation, before + plies.size()));
            }
            Move move = reading.resolve(written);
            if (move == null || position.faultOf(move).isPresent()) {
                int number = before + plies.size() + 1;
                Message cause = fault(reading, position, written);
                throw Source.error(
                        written.line, RECORDS.say("bad.move", number, Text.quote(written.text), cause, reading.name()));
            }
            position = position.play(move);
            plies.add(new Ply(move, written.comment.toString(), variations));
        }
        return plies;
    }
}
