package quiver.app.cli.impartial;

import static quiver.app.cli.CliMessages.CLI;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.GameNames;
import quiver.app.cli.Ranges;
import quiver.app.report.impartial.VerdictReport;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.Verdict;
import quiver.theory.impartial.internal.catalog.BuiltInGame;

@Command(
        description = "Say who wins an impartial game, with which moves, and why.",
        footer = {
            "%nExamples:",
            "  quiver solve nim 3 4 5",
            "  quiver solve wythoff 3 5 + bash:3 10^18 --json",
            "  quiver solve kayles 4 7 --misere --lang zh",
            "  seq 1000000 | quiver solve nim -"
        })
public final class SolveCommand extends AnswerCommand {
    private static final int MOST_MOVES = 1_000_000;
    private static final Duration LEAST_TIME_TO_WRITE = Duration.ofSeconds(1);

    @Parameters(
            paramLabel = "POSITION",
            completionCandidates = GameNames.class,
            description = "A game and its numbers; + joins games, and - reads numbers from standard input.")
    private List<String> words = List.of();

    @Option(names = "--misere", description = "The player who cannot move wins.")
    private boolean misere;

    @Option(names = "--moves", paramLabel = "N", description = "List up to N winning moves (default 10).")
    private int moves = 10;

    @Option(names = "--time", paramLabel = "T", description = "Give up after this long (default 20s).")
    private Duration time = Duration.ofSeconds(20);

    @Option(
            names = "--checkpoint",
            paramLabel = "FILE",
            description = "Use, and add to, the values that table or period saved for the first heap game.")
    private @Nullable Path checkpoint;

    @Mixin
    private GraphOptions graphs = new GraphOptions();

    @Override
    public void completeHelp(CommandLine.Model.UsageMessageSpec help) {
        List<String> footer = new ArrayList<>(List.of("%nGames:"));
        BuiltInGame.ALL.forEach(game -> footer.add("  " + Text.alignLeft(game.usage(), 28) + game.title()));
        footer.add("  FILE.game or FILE.java with its parameters");
        footer.addAll(List.of(help.footer()));
        help.footer(footer.toArray(String[]::new));
    }

    @Override
    protected int run() {
        Ranges.within("--moves", moves, 0, MOST_MOVES);

        Position position = graphs.position(words, console(), misere);
        if (checkpoint != null) {
            LongRunOptions.resume(
                    position.terms().stream().map(Term::rules), checkpoint, LongRunOptions.USUAL_SAVE_INTERVAL);
        }
        Budget budget = console().budget().withTime(time);
        Verdict verdict = Solver.solve(position, moves, budget);
        // A verdict that came at the last moment is still worth printing.
        Budget writing = budget.remainingNanos() > LEAST_TIME_TO_WRITE.toNanos()
                ? budget
                : console().budget().withTime(LEAST_TIME_TO_WRITE);
        try {
            return answer(VerdictReport.of(position, verdict, json, writing));
        } catch (LimitException e) {
            throw CLI.pastLimit("writing.timeout");
        }
    }
}
