package quiver.app.cli.play;

import static java.nio.charset.StandardCharsets.UTF_8;
import static quiver.app.cli.play.TerminalGame.PLAY;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;
import quiver.app.cli.Console;
import quiver.support.BadInputException;
import quiver.support.internal.Messages;
import quiver.support.internal.ShortLines;

/** Where a player's lines come from: a line editor on a terminal, and otherwise standard input. */
interface Prompt extends AutoCloseable {
    /** The next line, or null when the player has left. */
    @Nullable
    String ask(String question) throws IOException;

    @Override
    default void close() throws IOException {}

    static Prompt on(Console console) {
        if (console.isTerminal()) {
            return new Editor();
        }
        BufferedReader lines = ShortLines.of(new InputStreamReader(console.in(), UTF_8));
        return question -> lines.readLine();
    }

    /** A prompt with editing keys and history. */
    final class Editor implements Prompt {
        private final Terminal terminal;
        private final LineReader reader;

        Editor() {
            try {
                terminal = TerminalBuilder.builder().system(true).dumb(true).build();
            } catch (IOException e) {
                throw new BadInputException(PLAY.say("no.terminal", Messages.reasonOf(e)), e);
            }
            reader = LineReaderBuilder.builder()
                    .terminal(terminal)
                    .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                    .build();
        }

        @Override
        public @Nullable String ask(String question) {
            try {
                return reader.readLine(question);
            } catch (EndOfFileException | UserInterruptException e) {
                return null;
            }
        }

        @Override
        public void close() throws IOException {
            terminal.close();
        }
    }
}
