package quiver.app;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MainTest {
    @Test
    void listsCommandsWhenGivenNone() {
        assertThat(Run.of().answer()).contains("amazons", "Examples:");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "amazons engine",
                "amazons engine --protocol botzone",
                "amazons engine --protocol sau",
                "amazons convert -",
                "play nim 3 4"
            })
    void refusesAnEndlessLine(String command) {
        assertThat(Run.withInput("x".repeat(2 << 20), command.split(" ")).refusal(3))
                .contains("1,048,576 characters");
    }

    @Test
    void suggestsTheNearestCommand() {
        assertThat(Run.of("amazon").refusal(2)).contains("did you mean amazons?");
    }
}
