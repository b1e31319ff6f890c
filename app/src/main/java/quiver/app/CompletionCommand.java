package quiver.app;

import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;

@Command(
        description = "Print a script that completes commands and options in Bash and Zsh.",
        footer = {"%nExample:", "  source <(quiver completion)"})
final class CompletionCommand extends Subcommand {
    @Override
    protected int run() {
        out().print(AutoComplete.bash("quiver", new Main().parserFor(List.of())));
        return ExitStatus.ANSWERED;
    }
}
