package quiver.app.cli;

import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import quiver.support.internal.Messages;
import quiver.support.internal.TextSource;

/** The option {@code --encoding}, for the files and the standard input that a command reads. */
public final class EncodingOption {
    /** The name that every reader knows. In {@code amazons convert}, the short one is about the output. */
    public static final String LONG_NAME = "--input-encoding";

    @Option(
            names = {"--encoding", LONG_NAME},
            paramLabel = "NAME")
    private @Nullable String name;

    public @Nullable Charset get() {
        return name == null ? null : TextSource.encodingNamed(name);
    }

    public TextSource standardInput(Console console) {
        return TextSource.of(Messages.STANDARD_INPUT, console.in(), get());
    }
}
