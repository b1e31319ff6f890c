package quiver.app;

import java.util.List;
import picocli.AutoComplete;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;

final class CompletionCommand extends Subcommand {
    @Override
    protected int run() {
        out().print(AutoComplete.bash("quiver", new Main().parserFor(List.of())));
        return ExitStatus.ANSWERED;
    }
}
