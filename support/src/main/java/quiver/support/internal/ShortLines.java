package quiver.support.internal;

import static quiver.support.internal.Messages.SUPPORT;

import java.io.BufferedReader;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;

/** Refuses an endless line, which {@link BufferedReader#readLine} would keep until memory ran out. */
public final class ShortLines extends FilterReader {
    private static final int LONGEST = 1 << 20;

    private int length;

    private ShortLines(Reader in) {
        super(in);
    }

    public static BufferedReader of(Reader in) {
        return new BufferedReader(new ShortLines(in));
    }

    @Override
    public int read(char[] block, int offset, int most) throws IOException {
        int count = in.read(block, offset, most);
        for (int i = offset; i < offset + count; i++) {
            length = block[i] == '\n' || block[i] == '\r' ? 0 : length + 1;
            if (length > LONGEST) {
                throw SUPPORT.pastLimit("line.long", Text.grouped(LONGEST));
            }
        }
        return count;
    }
}
