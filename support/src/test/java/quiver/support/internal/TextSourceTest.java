package quiver.support.internal;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.support.BadInputException;
import quiver.support.LimitException;

class TextSourceTest {
    private static String read(byte[] bytes, Charset named) {
        return TextSource.of(Messages.concat("in"), new ByteArrayInputStream(bytes), named)
                .readAll(1 << 24, text -> text);
    }

    @ParameterizedTest
    @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true", "GB18030,false", "GB18030,true"})
    void findsTheEncoding(String charset, boolean marked) {
        byte[] bytes = ((marked ? "\ufeff" : "") + "a 先手\r\nb\rc").getBytes(Charset.forName(charset));
        assertThat(read(bytes, null)).isEqualTo("a 先手\nb\nc");
    }

    @ParameterizedTest
    @CsvSource({"windows-1252,[José];W[djddgd]", "windows-1252,Zürich Köln", "UTF-8,a ~{ b", "GBK,甲 乙", "GBK,# 取石子"})
    void readsShortText(String charset, String text) {
        assertThat(read(text.getBytes(Charset.forName(charset)), null)).isEqualTo(text);
    }

    @Test
    void oneCharacterOfUtf8IsEnough() {
        SplittableRandom random = new SplittableRandom(1);
        for (int round = 0; round < 1000; round++) {
            String text = "K" + (char) (round % 2 == 0 ? random.nextInt(0xa0, 0x500) : random.nextInt(0x4e00, 0x9fa5))
                    + "ln a\n";
            assertThat(read(text.getBytes(UTF_8), null)).isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({"GBK,20000", "GBK,1000000", "UTF-8,1000000"})
    void theWholeFileDecides(String charset, int asciiLines, @TempDir Path folder) throws IOException {
        String text = "v1 v2\n".repeat(asciiLines) + "北京 上海\n上海 南京\n南京 天津\n";
        Path file = Files.writeString(folder.resolve("a"), text, Charset.forName(charset));
        assertThat(TextSource.of(file, null).readAll(1 << 24, text::equals)).isTrue();
    }

    @Test
    void aNamedEncodingOverrulesTheDetector() {
        assertThat(read("a 先手".getBytes(UTF_16LE), UTF_16LE)).isEqualTo("a 先手");
        assertThat(read("学校 喆".getBytes(Charset.forName("GBK")), TextSource.encodingNamed("GB2312")))
                .isEqualTo("学校 喆");
        assertThatThrownBy(() -> TextSource.encodingNamed("ansi!")).hasMessageContaining("'ansi!' is not an encoding");
    }

    @Test
    void aFaultInTextOfAGuessedEncodingSaysSo() {
        TextSource source = TextSource.of(
                Messages.concat("in"), new ByteArrayInputStream("José".getBytes(Charset.forName("latin1"))), null);
        assertThatThrownBy(() -> source.readAll(100, text -> {
                    throw new BadInputException("not a number");
                }))
                .hasMessageContainingAll("not a number", "guessed", "--input-encoding");
    }

    @Test
    void longTextIsRefused() {
        assertThatThrownBy(() -> TextSource.of(Messages.concat("in"), new ByteArrayInputStream(new byte[101]), UTF_8)
                        .readAll(100, text -> text))
                .isInstanceOf(LimitException.class);
    }
}
