package quiver.app.cli;

import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The option {@code --lang}. */
public final class LanguageOption {
    @Option(
            names = "--lang",
            scope = ScopeType.INHERIT,
            paramLabel = "en|zh",
            description = "The language of the answer.")
    private String name = "en";

    public Language get() {
        return Language.parse(name);
    }
}
