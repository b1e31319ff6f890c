package quiver.app.cli.amazons;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;
import quiver.app.cli.EncodingOption;

/** {@code --set}, for any command that runs the engine. */
final class SettingsOption {
    @Option(names = "--set", paramLabel = "NAME=VALUE")
    private List<String> assignments = new ArrayList<>();

    @Spec(Spec.Target.MIXEE)
    private CommandSpec mixee;

    /** The command's {@code --encoding}, if it has one, holds for settings files too. */
    List<String> assignments() {
        // A resumed job compares its settings, so an encoding that no file needs stays out of them.
        if (assignments.stream()
                .noneMatch(each -> each.strip().toLowerCase(Locale.ROOT).startsWith("settings"))) {
            return List.copyOf(assignments);
        }
        Stream<String> encodings = Stream.of(EncodingOption.LONG_NAME, "--encoding")
                .map(mixee.commandLine().getCommandSpec()::findOption)
                .filter(option -> option != null && option.getValue() != null)
                .map(option -> "encoding=" + option.getValue());
        return Stream.concat(encodings, assignments.stream()).toList();
    }
}
