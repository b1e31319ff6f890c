package quiver.amazons.internal.search;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import quiver.amazons.internal.measure.Benchmark;

class SignatureTest {
    /** A change that is meant to alter the engine's play changes these too; any other must leave them. */
    @ParameterizedTest
    @CsvSource({"learned, 175690079", "classic, 181404642"})
    void theEngineSearchesAsItDid(String evaluation, long signature) {
        assertThat(Benchmark.signature(Settings.standard().with("evaluation", evaluation)))
                .isEqualTo(signature);
    }
}
