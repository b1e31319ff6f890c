package quiver.app.cli.workbench;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.EncodingOption;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.report.Language;
import quiver.app.report.workbench.GuessReport;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.WholeNumbers;
import quiver.workbench.internal.catalog.GameCatalog;
import quiver.workbench.internal.emit.Program;
import quiver.workbench.internal.guess.Finding;
import quiver.workbench.internal.guess.Guess;
import quiver.workbench.internal.guess.Subject;

@Command(
        description = "Tabulate a game, and look for the law of its nim values or of who wins.",
        footer = {
            "%nExamples:",
            "  quiver guess examples/take-range.game",
            "  quiver guess examples/k-times.game --set k=3",
            "  quiver guess examples/euclid.game --emit cpp > solution.cpp"
        })
public final class GuessCommand extends Subcommand {
    @Parameters(paramLabel = "GAME", description = "FILE.game, FILE.java, or a built-in game such as kayles.")
    private String game;

    @Mixin
    private SubjectOptions variant = new SubjectOptions();

    @Option(
            names = "--emit",
            paramLabel = "cpp|java|python",
            description = "Print a solution; exit 3 if there is no law.")
    private @Nullable String emitted;

    @Option(
            names = "--to",
            paramLabel = "N",
            description = "End the table at heaps of N, even if there is time for more.")
    private @Nullable String to;

    @Option(names = "--time", paramLabel = "T", description = "Spend up to about this long (default 8s).")
    private Duration time = Guess.USUAL_TIME;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    @Override
    protected int run() {
        if (json && emitted != null) {
            throw new BadInputException("--emit prints a program, so it does not go with --json");
        }
        Language chosen = Language.of(console().locale());
        Subject subject = variant.subject(game, GameCatalog.resolve(game, encoding.get()));
        Program program = emitted == null ? null : Program.in(emitted, subject);
        Guess guess = Guess.of(
                subject,
                to == null ? Long.MAX_VALUE : WholeNumbers.parseLong(to),
                time,
                console().budget());
        GuessReport report = new GuessReport(subject, guess, chosen);
        if (program != null) {
            Finding quickest =
                    guess.quickest().orElseThrow(() -> new LimitException("nothing to emit. " + report.noLaw()));
            if (quickest.pace() == Finding.Pace.SLOW) {
                console()
                        .warn(chosen.pick(
                                "the only law found is too slow for numbers near 10^18", "找到的唯一规律对接近 10^18 的数来说太慢"));
            }
            out().print(program.write(guess));
        } else if (json) {
            console().printJson(report.json());
        } else {
            report.print(out());
        }
        return ExitStatus.ANSWERED;
    }
}
