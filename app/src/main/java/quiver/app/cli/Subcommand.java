package quiver.app.cli;

import java.io.PrintWriter;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** A command. Its class is named after it: {@code SolveCommand} is {@code solve}. */
public abstract class Subcommand {
    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** {@code Main} reads it before anything else, so that a wrong argument is refused in that language too. */
    @Option(names = "--lang", paramLabel = "en|zh", description = "The language of answers and errors.")
    String language = "en";

    private @Nullable Console console;

    public final int runOn(Console streams) {
        console = streams;
        return run();
    }

    /** Returns an {@link ExitStatus}, or throws a {@code BadInputException} or {@code LimitException}. */
    protected abstract int run();

    /** Adds what is listed elsewhere. Only a request for help pays for it. */
    public void completeHelp(CommandLine.Model.UsageMessageSpec usage) {}

    protected final Console console() {
        return Objects.requireNonNull(console);
    }

    protected final PrintWriter out() {
        return console().out();
    }
}
