package quiver.app.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.app.Run;
import tools.jackson.jr.ob.JSON;

@DisabledOnOs(OS.WINDOWS)
class CheckCoverageTest {
    private static final String FIRST_HEAP = """
            # Take any amount from the first heap that is not empty.
            game first(h[])
            def at(h[]) = min([i for i in 0..len(h)-1 if h[i] > 0])
            move k in 1..h[at(h)] if sum(h) > 0 -> (replace(h, at(h), h[at(h)] - k))
            """;

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            require min(h) >= 1                 ; 4  ; 8  ; 1 1 1 1 1
            ''                                  ; 4  ; 8  ; 0 0 0 0 1
            require min(h) >= 1                 ; 29 ; 30 ; 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1
            require len(h) >= 6 and min(h) >= 1 ; 6  ; 7  ; 1 1 1 1 1 1 1
            """)
    void findsAProgramThatReadsTooFewHeaps(String require, int read, String heaps, String input, @TempDir Path folder)
            throws IOException {
        Run run = Run.of("check", rules(folder, require), "--against", reading(read), "--heaps", heaps, "--json");
        assertThat(run.status()).as(run.out() + run.err()).isEqualTo(1);
        assertThat(JSON.std.mapFrom(run.out()).get("counterexample"))
                .asInstanceOf(InstanceOfAssertFactories.MAP)
                .containsEntry("input", input);
    }

    @Test
    void saysWhichLengthsWereTried(@TempDir Path folder) throws IOException {
        String game = rules(folder, "require min(h) >= 5 and len(h) != 4");
        assertThat(Run.of("check", game, "--against", reading(9), "--heaps", "6", "--max", "9")
                        .answer())
                .contains("Lengths of list tried: 1 to 3, 5 to 6,", "Not tried: 4,");
        assertThat(Run.of("check", game, "--against", reading(9), "--heaps", "4", "--max", "9", "--json")
                        .answer())
                .contains("{\"length\":1,\"cases\":5,\"largest\":\"9\"}", "{\"length\":4,\"cases\":0");
    }

    @Test
    void givesOnePairARunWhereTheProblemDoes() {
        String onePair = "read a b; if [ $a -gt $b ]; then c=$a; a=$b; b=$c; fi; d=$((b - a)); e=$((2 * a - d));"
                + " if [ $e -ge 0 ] && [ $((e * e)) -le $((5 * d * d)) ] && [ $(((e + 2) * (e + 2))) -gt $((5 * d * d)) ];"
                + " then echo 0; else echo 1; fi";
        assertThat(Run.of("check", "luogu-p2252", "--against", onePair, "--json")
                        .json())
                .containsEntry("agrees", true);
    }

    @Test
    void stillFindsTheRoundingErrorWithOnePairARun() {
        String doubles =
                "awk '{ a = $1 < $2 ? $1 : $2; d = $1 + $2 - 2 * a; print int(d * (1 + sqrt(5)) / 2) == a ? 0 : 1 }'";
        assertThat(Run.of("check", "luogu-p2252", "--against", doubles).out()).contains("its answer is wrong");
    }

    private static String rules(Path folder, String require) throws IOException {
        return Files.writeString(folder.resolve("first.game"), FIRST_HEAP + require)
                .toString();
    }

    /** Whoever first meets a heap above 1 wins; without one, the parity of the ones decides. */
    private static String reading(int heaps) {
        return "awk '{ ones = 0; big = 0; for (i = 1; i <= NF && i <= " + heaps + " && !big; i++)"
                + " if ($i > 1) big = 1; else ones += $i; print (ones + big) % 2 ? \"First\" : \"Second\" }'";
    }
}
