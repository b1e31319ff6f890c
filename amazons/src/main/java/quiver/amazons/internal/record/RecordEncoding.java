package quiver.amazons.internal.record;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.amazons.internal.AmazonsMessages.RECORDS;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import quiver.support.Message;
import quiver.support.internal.Text;

/** An encoding in which records are written. */
public record RecordEncoding(Charset charset) {
    private static final List<String> NAMES = List.of("utf-8", "utf8", "gbk", "gb2312", "gb18030");

    /** A refusal blames {@code option}, the flag or key that gave the name. */
    public static RecordEncoding named(String name, String option) {
        if (!NAMES.contains(name.toLowerCase(Locale.ROOT))) {
            throw RECORDS.badInput("encoding.unknown", option, Text.quote(name));
        }
        return new RecordEncoding(Charset.forName(name));
    }

    /** Refuses a character that would become a question mark, calling the record {@code subject}. */
    public byte[] encode(String text, Message subject) {
        if (!charset.equals(UTF_8) && !charset.newEncoder().canEncode(text)) {
            throw RECORDS.badInput("encoding.narrow", subject, charset);
        }
        return text.getBytes(charset);
    }
}
