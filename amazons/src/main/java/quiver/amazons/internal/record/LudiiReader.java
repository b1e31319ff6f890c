package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Piece;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.amazons.Square;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Written;
import quiver.support.internal.Text;

/** Ludii's trial files. Mover 0 places the pieces, and then each turn has a line for the step and one for the shot. */
final class LudiiReader {
    static final class Format implements RecordFormat {
        private static final String OPENING = "(?im)^\\h*+(?:Move\\h*+=\\h*+\\[Move:|game=.*\\.lud\\h*+$)";

        @Override
        public boolean recognises(String start) {
            return Pattern.compile(OPENING).matcher(start).find();
        }

        @Override
        public void read(BufferedReader in, Archive archive) throws IOException {
            new LudiiReader(archive).read(new Source(in));
        }
    }

    private static final Pattern MOVE =
            Pattern.compile("move=\\[move:mover=([012]),from=(\\d{1,4}),(?:levelfrom=\\d++,)?to=(\\d{1,4})\\b.*");
    private static final Pattern PIECE = Pattern.compile("\\bwhat=([123])\\b");

    private static final List<Piece> PIECES = List.of(Piece.WHITE_AMAZON, Piece.BLACK_AMAZON, Piece.ARROW);

    private record Action(int mover, int from, int to, int line) {}

    private final Archive archive;
    private final Map<Integer, Piece> placed = new HashMap<>();
    private Draft draft = new Draft();
    private Side firstMover = Side.WHITE;
    private @Nullable Action step;

    LudiiReader(Archive archive) {
        this.archive = archive;
    }

    void read(Source source) throws IOException {
        int line = source.line();
        for (String text = source.nextLine(); text != null && archive.wantsMore(); text = source.nextLine()) {
            String plain = Text.halfWidth(text).replaceAll("\\s", "").toLowerCase(Locale.ROOT);
            if (plain.startsWith("game=")) {
                finishGame();
                if (!plain.matches("game=(.*[/\\\\])?amazons(\\.lud)?")) {
                    String game = text.replaceFirst(".*[/\\\\=]", "");
                    throw Source.error(line, RECORDS.say("ludii.other", Text.quote(game)));
                }
            } else if (plain.startsWith("move=") && !plain.contains("actions=[pass")) {
                readMove(plain, text, line);
            } else if (plain.matches("winner=[12]")) {
                draft.tag(GameRecord.RESULT, plain.endsWith("1") ? GameRecord.WHITE_WON : GameRecord.BLACK_WON);
            }
            line = source.line();
        }
        finishGame();
    }

    private void readMove(String plain, String text, int line) {
        Matcher move = MOVE.matcher(plain);
        if (!move.matches()) {
            throw Source.error(line, RECORDS.say("unreadable", Text.quote(text)));
        }
        IntUnaryOperator number = group -> Integer.parseInt(move.group(group));
        Action action = new Action(number.applyAsInt(1), number.applyAsInt(2), number.applyAsInt(3), line);
        Action first = step;
        if (action.mover == 0) {
            place(action, PIECE.matcher(plain));
        } else if (first == null) {
            step = action;
        } else if (action.mover != first.mover || action.from != action.to && action.from != first.to) {
            throw Source.error(first.line, RECORDS.say("ludii.no.shot", first.from, first.to));
        } else if (draft.moves.size() <= Draft.MOST_MOVES) {
            firstMover = draft.moves.isEmpty() && first.mover == 2 ? Side.BLACK : firstMover;
            String written = "from=" + first.from + ",to=" + first.to + ", shot to=" + action.to;
            draft.moves.add(new Written(Frame.SITES, written, first.line, first.from, first.to, action.to));
            step = null;
        }
    }

    private void place(Action action, Matcher piece) {
        if (!piece.find() || !draft.moves.isEmpty() || action.to >= 100) {
            throw Source.error(action.line, RECORDS.say("ludii.set.up"));
        }
        placed.put(action.to, PIECES.get(Integer.parseInt(piece.group(1)) - 1));
    }

    private void finishGame() {
        if (step != null) {
            archive.warn(step.line, RECORDS.say("ludii.last.step"));
        }
        if (!placed.isEmpty()) {
            draft.start = start().withSideToMove(firstMover);
        }
        Draft finished = draft;
        if (!finished.isEmpty() && archive.wantsMore()) {
            archive.add(() -> finished);
        }
        draft = new Draft();
        placed.clear();
        firstMover = Side.WHITE;
        step = null;
    }

    /** A trial does not state its board's size, but a usual start shows it. */
    private Position start() {
        int sites = placed.keySet().stream().mapToInt(site -> site + 1).max().orElseThrow();
        int given = archive.startOr(Position.start()).width();
        return IntStream.rangeClosed(4, Position.LARGEST_SIDE)
                .filter(size -> sites <= size * size)
                .mapToObj(this::setUp)
                .filter(Reading::isUsual)
                .findFirst()
                .orElseGet(() -> setUp(sites <= given * given ? given : Position.LARGEST_SIDE));
    }

    private Position setUp(int size) {
        Position position = Position.empty(size, size);
        for (var piece : placed.entrySet()) {
            position = position.with(new Square(piece.getKey() % size, piece.getKey() / size), piece.getValue());
        }
        return position;
    }
}
