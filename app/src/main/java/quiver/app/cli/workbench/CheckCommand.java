package quiver.app.cli.workbench;

import static quiver.app.report.workbench.CheckReport.CHECK_REPORTS;

import java.time.Duration;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.report.workbench.CheckReport;
import quiver.support.internal.WholeNumbers;
import quiver.workbench.internal.check.Check;

@Command(
        description = "Run your program on small, boundary and large cases, and shrink a disagreement.",
        footer = {
            "%nFor a game, the program reads one position's numbers a line until the input",
            "ends, and prints First or Second for each. The exit status is 1 if it fails.",
            "%nExamples:",
            "  quiver check examples/euclid.game --against ./solution --max 2^31-1",
            "  quiver check poj-1067 --against 'python3 wythoff.py'"
        })
public final class CheckCommand extends AnswerCommand {

    @Parameters(paramLabel = "GAME", description = "FILE.game, FILE.java, a built-in game, or a judge format.")
    private String game;

    @Option(
            names = "--against",
            required = true,
            paramLabel = "COMMAND",
            description = "Your program, as a shell command.")
    private String command = "";

    @Mixin
    private VariantOptions variant = new VariantOptions();

    @Option(names = "--min", paramLabel = "N", description = "The least number in a case (default 0).")
    private String least = "0";

    @Option(names = "--max", paramLabel = "N", description = "The greatest number in a case (default 10^18).")
    private String most = "10^18";

    @Option(
            names = "--heaps",
            paramLabel = "N",
            description = "Put up to N heaps on a line, where a game has a list of them.")
    private int heaps;

    @Option(
            names = {"--time", "--timeout"},
            paramLabel = "T",
            description = "The limit for one run of the program (default 5s).")
    private Duration time = Duration.ofSeconds(5);

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {
        if (command.isBlank()) {
            throw CHECK_REPORTS.badInput("no.command");
        }
        Check.Limits limits = new Check.Limits(WholeNumbers.parseLong(least), WholeNumbers.parseLong(most), heaps);

        Check check = Check.of(
                game,
                encoding.get(),
                variant.fixed(),
                variant.isMisere(),
                limits,
                console().budget());
        CheckReport report = CheckReport.of(check.against(command, time));
        console().print(report, json);
        return report.agrees() ? ExitStatus.ANSWERED : ExitStatus.DIFFERENCE_FOUND;
    }
}
