package quiver.app.cli.amazons;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Parameters;

/** The options that give an Amazons position, or a record. */
public class PositionOptions extends StartOptions {
    @Parameters(index = "+", arity = "0..1", paramLabel = "FILE")
    private @Nullable String file;

    @Override
    @Nullable
    String file() {
        return file;
    }
}
