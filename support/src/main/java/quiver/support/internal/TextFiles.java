package quiver.support.internal;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import quiver.support.LimitException;

/** Reads text as people save it: UTF-8, UTF-16 or GB18030, with or without a byte-order mark. */
public final class TextFiles {
    private static final int SAMPLE_BYTES = 1 << 16;

    private TextFiles() {}

    public static BufferedReader open(Path file) {
        try {
            InputStream in = Files.newInputStream(file);
            try {
                return decode(in);
            } catch (IOException e) {
                in.close();
                throw e;
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    /** The whole file, with every line end as {@code \n}. */
    public static String read(Path file, int mostCharacters) {
        try (BufferedReader in = open(file)) {
            StringBuilder text = new StringBuilder();
            char[] block = new char[8192];
            for (int count = in.read(block); count >= 0; count = in.read(block)) {
                if (text.append(block, 0, count).length() > mostCharacters) {
                    throw new LimitException(
                            file + " is past the limit of " + Text.grouped(mostCharacters) + " characters");
                }
            }
            return text.toString().replace("\r\n", "\n").replace('\r', '\n');
        } catch (IOException e) {
            throw FileErrors.cannot("read", file, e);
        }
    }

    /** Tells the encoding from the first 64 KB, and waits for them: not for a dialogue. */
    public static BufferedReader decode(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes, SAMPLE_BYTES);
        in.mark(SAMPLE_BYTES);
        byte[] sample = in.readNBytes(SAMPLE_BYTES);
        in.reset();
        BufferedReader text = new BufferedReader(new InputStreamReader(in, charsetOf(sample)), 1 << 16);
        text.mark(1);
        if (text.read() != '\ufeff') {
            text.reset();
        }
        return text;
    }

    private static Charset charsetOf(byte[] sample) {
        if (sample.length >= 2) {
            if (sample[0] == (byte) 0xff && sample[1] == (byte) 0xfe || sample[0] != 0 && sample[1] == 0) {
                return UTF_16LE;
            }
            if (sample[0] == (byte) 0xfe && sample[1] == (byte) 0xff || sample[0] == 0 && sample[1] != 0) {
                return UTF_16BE;
            }
        }
        boolean whole = sample.length < SAMPLE_BYTES;
        boolean isUtf8 = !UTF_8.newDecoder()
                .decode(ByteBuffer.wrap(sample), CharBuffer.allocate(sample.length), whole)
                .isError();
        return isUtf8 ? UTF_8 : Charset.forName("GB18030");
    }
}
