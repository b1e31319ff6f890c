package quiver.app.cli;

import java.io.PrintWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.support.Message;
import quiver.support.internal.Messages;

/** A command. {@code SolveCommand} and {@code AmazonsSolveCommand} are both called {@code solve}. Its help is in the bundle {@code help}. */
public abstract class Subcommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true)
    boolean help;

    /** {@code Main} reads it before anything else, so that a wrong argument is refused in that language too. */
    @Option(names = "--lang", paramLabel = "en|zh")
    String language = "en";

    private @Nullable Console console;

    public final int runOn(Console streams) {
        console = streams;
        return run();
    }

    /** Returns an {@link ExitStatus}, or throws a {@code BadInputException} or {@code LimitException}. */
    protected abstract int run();

    /** What the help lists between the options and the examples. */
    protected Message helpListing() {
        return Messages.NONE;
    }

    protected final Console console() {
        return Objects.requireNonNull(console);
    }

    protected final PrintWriter out() {
        return console().out();
    }
}
