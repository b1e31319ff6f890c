package quiver.workbench.internal.rules.javasource;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Words;

class JavaRulesTest {
    @ParameterizedTest
    @Timeout(value = 120, threadMode = ThreadMode.SEPARATE_THREAD)
    @ValueSource(
            strings = {
                "while (n > 0) {} return List.of();",
                "do { n |= 1; } while (n > 0); return List.of();",
                "for (;;) try { while (true) n++; } catch (Exception e) {}",
                "return List.of(List.of(twice(99))); } long twice(int k) { return k == 0 ? 1 : twice(k - 1) ^ twice(k - 1);",
                "return () -> Stream.iterate(1L, k -> k + 2).filter(k -> k == 0).map(k -> List.of(k)).iterator();"
            })
    @SuppressWarnings("unchecked")
    void endlessCodeMeetsALimitThatNamesItsLine(String body, @TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Endless.java"), """
                import java.util.*;
                import java.util.stream.*;
                import quiver.theory.impartial.*;
                class Endless implements Ruleset<Long> {
                    public List<Long> parse(Words words) { return List.of(words.longAt(0)); }
                    public Iterable<List<Long>> options(Long n) { BODY }
                }
                """.replace("BODY", body));
        var rules = (Ruleset<Long>) JavaRules.read(file, null, Duration.ofMillis(50));
        assertThatThrownBy(() -> rules.options(7L).iterator().hasNext())
                .isInstanceOf(LimitException.class)
                .hasMessageContainingAll("Endless.java:", "at '7'", "past the limit");
    }

    @Test
    void aNullResultIsReportedInEitherLanguage(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("Empty.java"), """
                import java.util.*;
                import quiver.theory.impartial.*;
                class Empty implements Ruleset<Long> {
                    public List<Long> parse(Words words) { return null; }
                    public Iterable<List<Long>> options(Long n) { return List.of(); }
                }
                """);
        assertThatThrownBy(() -> JavaRules.read(file, null).parse(Words.of(7)))
                .hasMessageContaining("Empty.java:1:1: IllegalStateException 'parse returned null' at '[7]'")
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        e -> assertThat(e.reason().in(Locale.CHINESE)).contains("parse 返回了 null"));
    }
}
