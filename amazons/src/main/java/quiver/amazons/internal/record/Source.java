package quiver.amazons.internal.record;

import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.Message;
import quiver.support.internal.Text;

/** Characters, with every line end as {@code \n}, and the number of the line that they are on. */
final class Source {
    static final int END = -1;
    static final int LONGEST_TEXT = 1 << 20;
    private static final int AHEAD = 128;

    private final Reader in;
    private final char[] block = new char[1 << 14];
    private int at;
    private int size;
    private int line = 1;

    Source(Reader in) {
        this.in = in;
    }

    static LimitException tooLong(Message what) {
        return RECORDS.pastLimit("too.long", what, Text.grouped(LONGEST_TEXT));
    }

    static BadInputException error(int line, Message cause) {
        return RECORDS.badInput("line", line, cause);
    }

    int line() {
        return line;
    }

    int peek() throws IOException {
        int c = peekRaw();
        return c == '\r' ? '\n' : c;
    }

    int next() throws IOException {
        int c = peekRaw();
        if (c != END) {
            at++;
        }
        if (c == '\r' && peekRaw() == '\n') {
            at++;
        }
        line += c == '\r' || c == '\n' ? 1 : 0;
        return c == '\r' ? '\n' : c;
    }

    /** Some of the text that comes next, which stays unread. */
    String ahead() throws IOException {
        if (size - at < AHEAD) {
            System.arraycopy(block, at, block, 0, size - at);
            size -= at;
            at = 0;
            size += Math.max(0, in.read(block, size, block.length - size));
        }
        return new String(block, at, Math.min(AHEAD, size - at));
    }

    /** The rest of the line, or null at the end. */
    @Nullable
    String nextLine() throws IOException {
        if (peek() == END) {
            return null;
        }
        StringBuilder text = new StringBuilder();
        for (int c = next(); c != END && c != '\n'; c = next()) {
            if (text.append((char) c).length() > LONGEST_TEXT) {
                throw tooLong(RECORDS.say("line.number", line));
            }
        }
        return text.toString();
    }

    private int peekRaw() throws IOException {
        if (at == size) {
            size = Math.max(0, in.read(block));
            at = 0;
        }
        return at == size ? END : block[at];
    }
}
