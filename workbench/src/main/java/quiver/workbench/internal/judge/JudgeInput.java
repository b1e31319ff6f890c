package quiver.workbench.internal.judge;

import java.io.IOException;
import java.io.Reader;
import java.util.stream.LongStream;
import quiver.support.BadInputException;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Text;

/** Reads words as {@code scanf} does, across lines, but knows which line it is on. */
final class JudgeInput {
    private static final int LONGEST_WORD = 10_000;
    private static final int END = -1;
    private static final int DOS_END_OF_FILE = 0x1a;

    private final Reader reader;
    private final char[] buffer = new char[1 << 14];
    private int at;
    private int filled;
    private long line = 1;
    private long lineOfWord = 1;

    JudgeInput(Reader reader) {
        this.reader = reader;
    }

    boolean hasMore() {
        for (int c = peek(); isBlank(c); c = peek()) {
            at++;
            line += c == '\n' || c == '\r' && peek() != '\n' ? 1 : 0;
        }
        return peek() != END;
    }

    boolean hasMoreOnLine() {
        return hasMore() && line == lineOfWord;
    }

    String word(String expected) {
        if (!hasMore()) {
            throw error("the input ends here, but " + expected + " should follow");
        }
        lineOfWord = line;
        StringBuilder word = new StringBuilder();
        for (int c = peek(); c != END && !isBlank(c); c = peek()) {
            if (word.append((char) c).length() > LONGEST_WORD) {
                throw error("expected " + expected + ", but found " + Text.quote(word.toString()));
            }
            at++;
        }
        return word.toString();
    }

    long number(String expected, long least, long most) {
        String word = word(expected);
        try {
            long number = Long.parseLong(word);
            if (number < least || number > most) {
                String range = number < least ? "at least " + least : "at most " + most;
                throw error(expected + " must be " + range + ", not " + number);
            }
            return number;
        } catch (NumberFormatException e) {
            String kind = word.matches("\\d+") ? ", which is past 2^63-1" : "";
            throw error("expected " + expected + ", but found " + Text.quote(word) + kind);
        }
    }

    long number(String expected, long least) {
        return number(expected, least, Long.MAX_VALUE);
    }

    /** Grows with what is read, so a count that lies costs no memory. */
    long[] numbers(long count, String expected, long least, long most) {
        LongStream.Builder numbers = LongStream.builder();
        for (long i = 0; i < count; i++) {
            numbers.add(number(expected, least, most));
        }
        return numbers.build().toArray();
    }

    void requireEnd(long cases) {
        if (hasMore()) {
            throw error(Text.quote(word("more")) + " follows the last of the " + cases + " cases");
        }
    }

    /** An error at the last word read. */
    BadInputException error(String message) {
        return new BadInputException("line " + lineOfWord + ": " + message);
    }

    private static boolean isBlank(int c) {
        return c == ' ' || c >= '\t' && c <= '\r' || c == DOS_END_OF_FILE;
    }

    private int peek() {
        if (at == filled && filled != END) {
            try {
                filled = reader.read(buffer);
            } catch (IOException e) {
                throw FileErrors.cannot("read", "the input", e);
            }
            at = 0;
        }
        return filled == END ? END : Text.halfWidth(buffer[at]);
    }
}
