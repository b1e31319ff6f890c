package quiver.support.internal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.support.internal.Messages.SUPPORT;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;
import quiver.support.BadInputException;
import quiver.support.Message;

/** A file or a stream as text, in the encoding that the user names or else the one that juniversalchardet finds. */
public final class TextSource {
    /** Only a name, since loading its tables would slow every command's start. */
    public static final String CHINESE = "GB18030";

    /** A pipe cannot be read twice, so the detector sees only this much of it. */
    private static final int HEAD_BYTES = 1 << 22;

    /** The detector wants six characters of evidence, and takes a lone UTF-8 ö for Thai, so it sees short text often. */
    private static final int SHOWINGS = 8;

    private static final int DECLARATION_BYTES = 1 << 12;

    /** {@code doubt} is the encoding in use, if that is a guess which is often wrong on short text. */
    @FunctionalInterface
    public interface Parser<T> {
        T parse(BufferedReader text, Optional<Charset> doubt) throws IOException;
    }

    @FunctionalInterface
    private interface Opener {
        InputStream open() throws IOException;
    }

    private final Message name;
    private final Opener opener;
    private final boolean reopens;
    private final @Nullable Charset named;

    private TextSource(Message name, Opener opener, boolean reopens, @Nullable Charset named) {
        this.name = name;
        this.opener = opener;
        this.reopens = reopens;
        this.named = named;
    }

    public static TextSource of(Path file, @Nullable Charset named) {
        Message name = Messages.concat(Text.printable(file.toString()));
        return new TextSource(name, () -> Files.newInputStream(file), Files.isRegularFile(file), named);
    }

    public static TextSource of(Message name, InputStream bytes, @Nullable Charset named) {
        return new TextSource(name, () -> bytes, false, named);
    }

    /** The encoding that a user means by a name. Windows saves more under the names GB2312 and GBK than they hold. */
    public static Charset encodingNamed(String name) {
        try {
            Charset charset = Charset.forName(name.strip());
            return charset.name().startsWith("GB") ? Charset.forName(CHINESE) : charset;
        } catch (IllegalArgumentException e) {
            throw new BadInputException(SUPPORT.say("encoding.unknown", Text.quote(name)), e);
        }
    }

    public Message name() {
        return name;
    }

    /** Parses the whole text, with every line end as {@code \n}. */
    public <T> T readAll(int mostCharacters, Function<String, T> parser) {
        return read((in, doubt) -> parser.apply(whole(in, mostCharacters)));
    }

    /** The whole of a text that has no comments, so that a doubtful encoding is refused. */
    public String readExactly(int mostCharacters) {
        return read((in, doubt) -> {
            if (doubt.isPresent()) {
                throw SUPPORT.badInput("encoding.not.utf8", name);
            }
            return whole(in, mostCharacters);
        });
    }

    private String whole(BufferedReader in, int mostCharacters) throws IOException {
        StringBuilder text = new StringBuilder();
        char[] block = new char[1 << 16];
        for (int count = in.read(block); count >= 0; count = in.read(block)) {
            if (text.append(new String(block, 0, count)).length() > mostCharacters) {
                throw SUPPORT.pastLimit("text.long", name, Text.grouped(mostCharacters));
            }
        }
        String whole = text.toString();
        if (whole.indexOf('\0') >= 0) {
            throw SUPPORT.badInput("text.zero", name);
        }
        return whole.replace("\r\n", "\n").replace('\r', '\n');
    }

    /** Waits for the end of a short stream, so it is not for a dialogue. */
    public <T> T read(Parser<T> parser) {
        return read(start -> Optional.empty(), parser);
    }

    /**
     * For a format that states its encoding: {@code declaration} looks for that in the first bytes, one to a character.
     * It only settles a doubt, since editors change a file's encoding and leave the statement.
     */
    public <T> T read(Function<String, Optional<Charset>> declaration, Parser<T> parser) {
        try (InputStream rest = opener.open()) {
            byte[] head = rest.readNBytes(HEAD_BYTES);
            Optional<Charset> detected =
                    named != null ? Optional.of(named) : head.length == 0 ? Optional.of(UTF_8) : detect(head);
            Optional<Charset> certain = detected.filter(charset -> named != null || isReliable(charset))
                    .or(() -> declaration.apply(
                            new String(head, 0, Math.min(head.length, DECLARATION_BYTES), ISO_8859_1)));
            Charset charset = certain.or(() -> detected).orElseGet(() -> Charset.forName(CHINESE));
            InputStream bytes = new ByteArrayInputStream(head);
            InputStream all = head.length < HEAD_BYTES ? bytes : new SequenceInputStream(bytes, rest);
            BufferedReader text = new BufferedReader(new InputStreamReader(all, charset), 1 << 16);
            text.mark(1);
            if (text.read() != '\ufeff') {
                text.reset();
            }
            try {
                return parser.parse(text, certain.isPresent() ? Optional.empty() : detected);
            } catch (BadInputException e) {
                throw certain.isPresent()
                        ? e
                        : new BadInputException(Messages.concat(e.reason(), "\n  ", guessed(charset)), e);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", name, e);
        }
    }

    /** What to tell the user of a doubt. */
    public static Message guessed(Charset charset) {
        return SUPPORT.say("encoding.guessed", charset);
    }

    private static boolean isReliable(Charset detected) {
        return detected.name().startsWith("UTF") || detected.name().equals(CHINESE);
    }

    private Optional<Charset> detect(byte[] head) throws IOException {
        try (InputStream sample = reopens && head.length == HEAD_BYTES ? opener.open() : repeated(head)) {
            return Optional.ofNullable(UniversalDetector.detectCharset(sample))
                    .filter(Charset::isSupported)
                    .map(found -> found.equals("US-ASCII") ? UTF_8 : Charset.forName(found));
        }
    }

    private static InputStream repeated(byte[] head) {
        return new SequenceInputStream(Collections.enumeration(Stream.generate(() -> new ByteArrayInputStream(head))
                .limit(Math.min(SHOWINGS, HEAD_BYTES / Math.max(1, head.length)))
                .toList()));
    }
}
