package quiver.app.cli.amazons;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** {@code --set}, for any command that runs the engine. */
final class SettingsOption {
    @Option(names = "--set", paramLabel = "NAME=VALUE")
    private List<String> assignments = new ArrayList<>();

    public List<String> assignments() {
        return List.copyOf(assignments);
    }
}
