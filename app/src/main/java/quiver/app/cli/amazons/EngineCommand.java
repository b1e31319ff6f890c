package quiver.app.cli.amazons;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Engine;
import quiver.amazons.internal.book.Book;
import quiver.amazons.internal.book.BookFile;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.protocol.BotzoneServer;
import quiver.amazons.internal.protocol.SauServer;
import quiver.amazons.internal.protocol.UciServer;
import quiver.app.cli.Console;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.support.Budget;
import quiver.support.internal.FileErrors;
import quiver.support.internal.Messages;
import quiver.support.internal.ShortLines;

final class EngineCommand extends Subcommand {
    private enum Protocol {
        UCI,
        BOTZONE,
        SAU
    }

    @Option(names = "--protocol", paramLabel = "NAME")
    private Protocol protocol = Protocol.UCI;

    @Option(names = "--time", paramLabel = "T")
    private @Nullable Duration time;

    @Option(names = "--keep-running", negatable = true)
    private @Nullable Boolean keepRunning;

    @Option(names = "--book", paramLabel = "FILE")
    private String bookName = "";

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Override
    protected int run() {
        Budget budget = options.applyTo(Budget.standard());
        BufferedReader in = ShortLines.of(new InputStreamReader(console().in(), UTF_8));
        try {
            List<String> settings = options.settings();
            Book book = BookFile.named(bookName);
            Duration usual = protocol == Protocol.SAU ? Pace.USUAL_ON_SAU : Duration.ofMillis(800);
            Duration perMove = time == null ? usual : time;
            switch (protocol) {
                case UCI -> new UciServer(settings, book, budget, this::say).serve(in);
                case BOTZONE ->
                    new BotzoneServer(new Engine(settings), book, budget, perMove, keepRunning, this::say).serve(in);
                case SAU ->
                    new SauServer(new Engine(settings), book, budget, perMove, this::say, console()::warn).serve(in);
            }
        } catch (IOException e) {
            throw FileErrors.cannot("read", Messages.STANDARD_INPUT, e);
        }
        return ExitStatus.ANSWERED;
    }

    private synchronized void say(String line) {
        try {
            out().println(line);
            out().flush();
        } catch (Console.ClosedOutput e) {
            // The other program has gone, and the end of the input will follow.
        }
    }
}
