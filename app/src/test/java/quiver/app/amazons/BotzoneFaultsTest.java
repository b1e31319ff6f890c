package quiver.app.amazons;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.app.Run;

/** An illegal move is explained in the numbers and colours that its author sees on Botzone. */
class BotzoneFaultsTest {
    private static final String FAULT = "Black is to move, and (2, 7) holds a white amazon";

    @Test
    void inTheEnginesInput() {
        assertThat(Run.withInput("1\n2 7 2 6 2 5\n", "amazons", "engine", "--protocol", "botzone")
                        .refusal(2))
                .contains("'2 7 2 6 2 5' is illegal: " + FAULT);
    }

    @Test
    void fromABotInAMatch() {
        Run match = Run.of(
                "amazons",
                "match",
                "botzone:sh -c 'read n; echo 2 7 2 6 2 5'",
                "random",
                "--random-moves=0",
                "--games=2",
                "--json");
        assertThat(match.out()).contains("illegal move '2 7 2 6 2 5': " + FAULT);
    }
}
