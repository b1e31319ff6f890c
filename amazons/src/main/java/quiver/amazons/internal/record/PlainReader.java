package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Position;
import quiver.amazons.internal.record.Draft.Frame;
import quiver.amazons.internal.record.Draft.Lead;
import quiver.amazons.internal.record.Draft.Written;
import quiver.amazons.internal.record.MoveScanner.Kind;
import quiver.amazons.internal.record.MoveScanner.Token;
import quiver.support.BadInputException;
import quiver.support.Message;
import quiver.support.internal.Text;

/** The one tolerant reader of every format that is made of lines. */
final class PlainReader {
    private static final Pattern FEN = Pattern.compile("(?i)(?:fen:? +)?((?=\\S*q)[\\dqpx*.#]++"
            // A board of one row has no slash, and shows by the side to move.
            + "(?:(?:/[\\dqpx*.#]++)++|(?=\\s+[wb](?:\\s+-.*)?$))(?:\\[p*+])?+(?:\\s.*)?)");
    private static final Pattern NO_REQUEST = Pattern.compile("-1(?:\\s+-1){5}");
    private static final Pattern NUMBERED = Pattern.compile("\\d{1,2}[.\\s].*");

    private final Source source;
    private final Archive archive;
    private final int[] parts = new int[3];
    private Draft draft = new Draft();
    private int partCount;
    private Frame partFrame = Frame.SQUARES;
    private String partText = "";
    private int partLine;
    private Lead lead = Lead.LINE_END;
    private int line;
    private boolean ended;
    /** Prose after some moves: the next game's title if one follows, else a remark. */
    private final Comment prose = new Comment();

    private int proseLine;
    private @Nullable DrawnBoard drawn;

    PlainReader(Source source, Archive archive) {
        this.source = source;
        this.archive = archive;
    }

    void read() throws IOException {
        DrawnBoard held = new DrawnBoard();
        int number = source.line();
        for (String text = source.nextLine(); text != null && archive.wantsMore(); text = source.nextLine()) {
            String clean = text.replace("\ufeff", "").strip();
            if (!(draft.moves.isEmpty() && draft.start == null && held.hold(clean, number))) {
                held = release(held);
                line = number;
                readLine(clean);
            }
            number = source.line();
        }
        if (archive.wantsMore()) {
            release(held);
            keepProseAsRemark();
            finishGame();
        }
    }

    /** Takes the lines that were held back as a board, or else as any others. Returns an empty group. */
    private DrawnBoard release(DrawnBoard held) throws IOException {
        if (held.lines.isEmpty()) {
            return held;
        }
        if (held.isBoard()) {
            if (drawn != null) {
                finishGame();
            }
            beginHeader();
            drawn = held;
        } else {
            for (DrawnBoard.Line each : held.lines) {
                line = each.number();
                readLine(each.text());
            }
        }
        return new DrawnBoard();
    }

    private void readLine(String text) throws IOException {
        String plain = Text.halfWidth(text).strip();
        if (plain.isEmpty()) {
            lead = Lead.BLANK_LINE;
            return;
        }
        if (Headers.isChampionship(text)) {
            finishGame();
            draft.addComment(onLine(() -> Headers.readChampionship(text, draft)));
        } else if (Headers.isTag(text)) {
            // A game without moves ends at the blank line under its tags.
            if (lead == Lead.BLANK_LINE) {
                finishGame();
            }
            beginHeader();
            lead = Lead.LINE_END;
            readMovesAndComments(onLine(() -> Headers.readTags(text, draft)));
        } else if (plain.startsWith("<") && plain.toUpperCase(Locale.ROOT).matches("<[A-Z-]+-(START|END)>")) {
            readInvaderBlock(plain.toUpperCase(Locale.ROOT));
        } else if (plain.startsWith("#") && !FEN.matcher(plain).matches()
                || plain.startsWith("//")
                || plain.startsWith("%")) {
            draft.addComment(text.replaceFirst("^[#＃/%]+\\s*", ""));
        } else if (!readStart(plain) && !plain.equalsIgnoreCase("Red/Blue")) {
            readMovesAndComments(text);
        }
        lead = lead == Lead.MOVE ? Lead.LINE_END : lead;
    }

    private boolean readStart(String plain) {
        if (plain.charAt(0) == '-' && NO_REQUEST.matcher(plain).matches()) {
            beginHeader();
            draft.start = archive.startOr(Position.start(8, 8));
            return true;
        }
        var fen = FEN.matcher(plain);
        if (!fen.matches()) {
            return false;
        }
        if (draft.start != null) {
            finishGame();
        }
        beginHeader();
        draft.start = onLine(() -> Position.fromFen(fen.group(1)));
        return true;
    }

    private void readInvaderBlock(String marker) throws IOException {
        if (!marker.equals("<GAME-INFO-START>") && !marker.equals("<BOARD-SETUP-START>")) {
            return;
        }
        beginHeader();
        List<String> lines = new ArrayList<>();
        for (String text = source.nextLine(); ; text = source.nextLine()) {
            if (text == null || lines.size() > 1000) {
                throw Source.error(line, RECORDS.say("unclosed", marker));
            }
            if (Text.halfWidth(text).strip().equalsIgnoreCase(marker.replace("START", "END"))) {
                break;
            }
            lines.add(Text.halfWidth(text));
        }
        if (marker.startsWith("<BOARD")) {
            draft.start = onLine(() -> Headers.invaderSetUp(lines));
        }
    }

    /** A comment stands in braces, may run over lines, and escapes its own braces with a backslash. */
    private void readMovesAndComments(String first) throws IOException {
        String text = first;
        int at = 0;
        for (int open = text.indexOf('{'); open >= 0; open = text.indexOf('{', at)) {
            readMoves(text.substring(at, open));
            int opened = line;
            Comment comment = new Comment();
            for (at = open + 1; closingBrace(text, at) < 0; at = 0) {
                comment.add(text.substring(at));
                line = source.line();
                text = source.nextLine();
                if (text == null) {
                    throw Source.error(opened, RECORDS.say("brace.open"));
                }
            }
            int close = closingBrace(text, at);
            comment.add(text.substring(at, close));
            draft.addComment(Headers.unescaped(comment.toString()));
            at = close + 1;
        }
        readMoves(text.substring(at));
    }

    private static int closingBrace(String text, int from) {
        for (int i = from; i < text.length(); i += text.charAt(i) == '\\' ? 2 : 1) {
            if (text.charAt(i) == '}') {
                return i;
            }
        }
        return -1;
    }

    private void readMoves(String written) {
        String text = Text.halfWidth(written);
        List<Token> tokens = MoveScanner.scan(text);
        Token last = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
        if (last != null && last.kind() == Kind.UNREADABLE) {
            boolean amongMoves = lead == Lead.MOVE
                    || partCount > 0
                    || !draft.moves.isEmpty()
                            && !ended
                            && NUMBERED.matcher(text).matches();
            if (amongMoves
                    || MoveScanner.resemblesMove(text)
                    || tokens.stream().anyMatch(token -> token.frame() == Frame.LETTERS)) {
                take(tokens.subList(0, tokens.size() - 1), text);
                fail(RECORDS.say("unreadable", MoveScanner.quoteWord(text, last)));
            }
            proseLine = prose.isEmpty() ? line : proseLine;
            prose.add(written.strip());
        } else {
            take(tokens, text);
        }
    }

    private void take(List<Token> tokens, String text) {
        int partStart = 0;
        for (Token token : tokens) {
            if (token.kind() == Kind.PART) {
                partStart = partCount == 0 ? token.start() : partStart;
                addPart(token, text.substring(partStart, token.end()));
                continue;
            }
            requireWholeMove();
            String written = text.substring(token.start(), token.end());
            switch (token.kind()) {
                case MOVE -> addMove(new Written(token.frame(), written.strip(), line, token.squares()));
                case RESULT -> {
                    draft.tag(GameRecord.RESULT, Headers.result(written));
                    ended = true;
                }
                // "1..." only says that the second mover's first move follows.
                default ->
                    ended |= token.squares()[0] == 1 && !draft.moves.isEmpty() && !text.startsWith("..", token.end());
            }
        }
        if (partCount > 0) {
            partText += text.substring(partStart).strip() + " ";
        }
    }

    private void addPart(Token token, String textSoFar) {
        if (partCount == 0) {
            partFrame = token.frame();
            partLine = line;
        }
        // UCI names the landing square twice.
        if (partCount == 2 && token.squares()[0] == parts[1] && partFrame == Frame.SQUARES) {
            return;
        }
        parts[partCount++] = token.squares()[0];
        if (partCount == parts.length) {
            String text = partText + textSoFar;
            partCount = 0;
            partText = "";
            addMove(new Written(partFrame, text.contains("(") ? text + ")" : text, partLine, parts.clone()));
        }
    }

    private void addMove(Written move) {
        if (ended) {
            finishGame();
        }
        move.lead = prose.isEmpty() ? lead : Lead.BLANK_LINE;
        if (draft.moves.isEmpty()) {
            takeProseAsTitle();
        }
        keepProseAsRemark();
        lead = Lead.MOVE;
        draft.moves.add(move);
        if (draft.moves.size() > 2 * Draft.MOST_MOVES) {
            draft = archive.addLeadingGames(draft);
        }
    }

    private void beginHeader() {
        if (!draft.moves.isEmpty() || ended) {
            finishGame();
        }
        takeProseAsTitle();
    }

    private void takeProseAsTitle() {
        draft.tag(GameRecord.TITLE, prose.take());
    }

    private void keepProseAsRemark() {
        if (!prose.isEmpty() && !draft.moves.isEmpty()) {
            String remark = prose.take();
            archive.warn(proseLine, RECORDS.say("prose.kept", Text.quote(remark)));
            draft.addComment(remark);
        }
    }

    private void finishGame() {
        requireWholeMove();
        if (drawn != null) {
            drawn.applyTo(draft, archive);
            drawn = null;
        }
        if (!draft.isEmpty()) {
            archive.add(draft);
            draft = new Draft();
        }
        ended = false;
    }

    private void requireWholeMove() {
        if (partCount > 0) {
            line = partLine;
            Object move = partText.isEmpty() ? RECORDS.say("one.here") : Text.quote(partText.strip());
            fail(RECORDS.say("three.squares", move, partCount));
        }
    }

    /** An illegal move before this line is the first fault, and the one to report. */
    private void fail(Message cause) {
        if (ended) {
            archive.add(draft);
        } else {
            archive.check(draft);
        }
        throw Source.error(line, cause);
    }

    private <T> T onLine(Supplier<T> work) {
        try {
            return work.get();
        } catch (BadInputException e) {
            throw Source.error(line, e.reason());
        }
    }
}
