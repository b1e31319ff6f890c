package quiver.app.cli.amazons;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that give an Amazons position, for a command in which {@code --encoding} is free to mean the input's. */
public final class PositionOptions extends RecordOptions {
    @Option(names = "--encoding", paramLabel = "NAME")
    private @Nullable String shortName;

    @Override
    @Nullable
    String encodingName() {
        return shortName == null ? super.encodingName() : shortName;
    }
}
