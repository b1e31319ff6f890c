package quiver.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.Map;
import java.util.stream.Stream;
import quiver.app.cli.Console;
import tools.jackson.jr.ob.JSON;

/** One run of the command line, in this process. */
public record Run(int status, String out, String err) {
    public static Run of(String... args) {
        return withInput("", args);
    }

    /** An Amazons command: its words, cut at spaces, and then arguments that may hold spaces. */
    public static Run amazons(String words, Object... more) {
        return of(Stream.concat(
                        Stream.of(("amazons " + words).split(" ")),
                        Stream.of(more).map(String::valueOf))
                .toArray(String[]::new));
    }

    public static Run withInput(String input, String... args) {
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        int status = Main.execute(Console.of(new ByteArrayInputStream(input.getBytes(UTF_8)), out, err), args);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** The output of a run that must have succeeded quietly. */
    public String answer() {
        assertThat(err).isEmpty();
        assertThat(status).isZero();
        return out;
    }

    public Map<String, Object> json() {
        return JSON.std.mapFrom(answer());
    }

    /** The message of a run that must have failed with this status. */
    public String refusal(int expectedStatus) {
        assertThat(status).as(out + err).isEqualTo(expectedStatus);
        return err;
    }
}
