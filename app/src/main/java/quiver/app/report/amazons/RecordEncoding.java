package quiver.app.report.amazons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import quiver.app.report.Language;
import quiver.support.BadInputException;
import quiver.support.internal.Text;

/** An encoding in which records are written. */
public record RecordEncoding(Charset charset) {
    private static final List<String> NAMES = List.of("utf-8", "utf8", "gbk", "gb2312", "gb18030");

    /** A refusal blames {@code option}, the flag or key that gave the name. */
    public static RecordEncoding named(String name, String option) {
        if (!NAMES.contains(name.toLowerCase(Locale.ROOT))) {
            throw new BadInputException(option + " is utf-8, gbk or gb18030, not " + Text.quote(name));
        }
        return new RecordEncoding(Charset.forName(name));
    }

    /** Refuses a character that would become a question mark, calling the record {@code subject}. */
    public byte[] encode(String text, String subject, Language language) {
        if (!charset.equals(UTF_8) && !charset.newEncoder().canEncode(text)) {
            throw new BadInputException(language.pick(
                    subject + " has characters that " + charset + " cannot hold; use gb18030 or utf-8",
                    subject + "中有 " + charset + " 无法表示的字符；请改用 GB18030 或 UTF-8"));
        }
        return text.getBytes(charset);
    }
}
