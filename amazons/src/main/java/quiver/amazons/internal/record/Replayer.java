package quiver.amazons.internal.record;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.board.BadMoveException;
import quiver.amazons.internal.protocol.BotzoneTerms;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Written;
import quiver.amazons.internal.record.GameRecord.Ply;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** Works out from a draft's moves which {@link Reading} is meant. */
final class Replayer {
    private final @Nullable Position givenStart;
    private final Map<Frame, List<Reading>> usual = new EnumMap<>(Frame.class);
    private @Nullable Position lastStart;
    private @Nullable Frame lastFrame;
    private List<Reading> lastReadings = List.of();

    /** How many moves are legal under a reading, and the position after those. */
    record Trial(Reading reading, int legalMoves, Position end) {
        boolean isOver() {
            return end.winner().isPresent();
        }
    }

    /** {@code givenStart} serves for records that name none. */
    Replayer(@Nullable Position givenStart) {
        this.givenStart = givenStart;
    }

    /** The first reading under which all {@code moves} are legal, or else the one that gets furthest. */
    Trial bestTrial(@Nullable Position start, List<Written> moves) {
        return trials(start, moves).get(0);
    }

    /** Throws if no reading makes every move legal. Doubts go to {@code warnings}. */
    GameRecord replay(Draft draft, Consumer<String> warnings) {
        List<Trial> trials = trials(draft.start, draft.moves);
        Trial chosen = trials.get(0);
        List<Ply> plies = plies(chosen.reading(), chosen.reading().start(), draft.moves, 0);
        List<String> others = trials.stream()
                .skip(1)
                .filter(trial -> trial.legalMoves() == plies.size() && trial.isOver() == chosen.isOver())
                .map(trial -> trial.reading().name())
                .toList();
        if (!others.isEmpty()) {
            warnings.accept("read as " + chosen.reading().name() + ", but the moves are also legal on " + others.get(0)
                    + (others.size() > 1 ? " and " + (others.size() - 1) + " more" : "")
                    + "; giving the size or the starting FEN settles it");
        }
        // Colour names follow the picture: a first mover who starts at the top of a plain record is its Black.
        if (chosen.reading().flipped() && draft.namesFollowPicture) {
            draft.swapColours();
        }
        GameRecord record = new GameRecord(chosen.reading().start(), draft.tags, draft.comment.toString(), plies);
        String claimed = record.tag(GameRecord.RESULT);
        if (!claimed.isEmpty() && chosen.isOver() && !claimed.equals(record.result())) {
            warnings.accept("the record says that the " + winner(claimed) + " mover won, but by its moves the "
                    + winner(record.result()) + " did");
        }
        return record;
    }

    private static String winner(String result) {
        return result.equals(GameRecord.WHITE_WON) ? "first" : "second";
    }

    /** Best first. A format's own convention is not doubted when all is legal under it. */
    private List<Trial> trials(@Nullable Position start, List<Written> moves) {
        List<Trial> trials = new ArrayList<>();
        for (Reading reading :
                readings(start == null ? givenStart : start, moves.isEmpty() ? Frame.SQUARES : moves.get(0).frame)) {
            trials.add(trial(reading, moves));
            if (trials.size() == 1 && trials.get(0).legalMoves() == moves.size()) {
                break;
            }
        }
        trials.sort(Comparator.comparing((Trial trial) -> -trial.legalMoves()).thenComparing(trial -> !trial.isOver()));
        return trials;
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

    private static Trial trial(Reading reading, List<Written> moves) {
        Position position = reading.start();
        int count = 0;
        try {
            for (; count < moves.size(); count++) {
                Move move = reading.resolve(moves.get(count));
                if (position.whyIllegal(move).isPresent()) {
                    break;
                }
                position = position.play(move);
            }
        } catch (BadInputException offTheBoard) {
            // The count says how far this reading got.
        }
        return new Trial(reading, count, position);
    }

    private static String cause(BadInputException e, Written written, Reading reading) {
        if (written.frame == Frame.BOTZONE && e instanceof BadMoveException illegal) {
            return BotzoneTerms.reword(
                    String.valueOf(illegal.getMessage()).replaceFirst("^\\S+ is illegal", "it is illegal"),
                    reading.flipped() ? reading.start().height() : 0);
        }
        return String.valueOf(e.getMessage());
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
            try {
                Move move = reading.resolve(written);
                position = position.play(move);
                plies.add(new Ply(move, written.comment.toString(), variations));
            } catch (BadInputException e) {
                String cause = position.winner().isPresent() ? "the game is already over" : cause(e, written, reading);
                throw Source.error(
                        written.line,
                        "move " + (before + plies.size() + 1) + ", " + Text.quote(written.text) + ": " + cause
                                + " (read on " + reading.name() + ")");
            }
        }
        return plies;
    }
}
