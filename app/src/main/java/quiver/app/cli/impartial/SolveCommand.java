package quiver.app.cli.impartial;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Ranges;
import quiver.app.cli.Subcommand;
import quiver.app.report.Language;
import quiver.app.report.impartial.VerdictReport;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Term;
import quiver.theory.impartial.Verdict;

@Command(
        description = "Say who wins an impartial game, with which moves, and why.",
        footer = {
            "%nGames:",
            "  nim HEAPS, bash:M HEAPS, subtraction:1,3,4 HEAPS, wythoff A B,",
            "  fibonacci N [LIMIT], ring:K RINGS, row:K ROWS, staircase LEVELS,",
            "  octal:0.137 HEAPS, kayles, dawson-chess, dawson-kayles, grundy,",
            "  colouring HTH/TTH, splitting BOTTLES, graph:FILE VERTICES,",
            "  FILE.game or FILE.java with its parameters",
            "%nExamples:",
            "  quiver solve nim 3 4 5",
            "  quiver solve wythoff 3 5 + bash:3 10^18 --json",
            "  quiver solve kayles 4 7 --misere --lang zh",
            "  seq 1000000 | quiver solve nim -"
        })
public final class SolveCommand extends Subcommand {
    private static final int MOST_MOVES = 1_000_000;
    private static final Duration LEAST_TIME_TO_WRITE = Duration.ofSeconds(1);

    @Parameters(
            paramLabel = "POSITION",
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

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    protected int run() {
        Ranges.within("--moves", moves, 0, MOST_MOVES);
        Language chosen = Language.of(console().locale());
        Position position = graphs.position(words, console(), misere);
        if (checkpoint != null) {
            LongRunOptions.resume(
                    position.terms().stream().map(Term::rules), checkpoint, LongRunOptions.USUAL_SAVE_INTERVAL);
        }
        Budget budget = console().budget().withTime(time);
        Verdict verdict = new Solver(budget).solve(position, moves);
        // A verdict that came at the last moment is still worth printing.
        Budget writing = budget.remainingNanos() > LEAST_TIME_TO_WRITE.toNanos()
                ? budget
                : console().budget().withTime(LEAST_TIME_TO_WRITE);
        try {
            write(new VerdictReport(position, verdict, chosen), writing);
        } catch (LimitException e) {
            throw new LimitException(
                    "the time ran out while the winning moves were being written; ask for fewer with --moves, or raise --time");
        }
        return ExitStatus.ANSWERED;
    }

    private void write(VerdictReport report, Budget budget) {

        if (json) {
            console().printJson(report.json(budget));
        } else {
            report.print(out(), budget);
        }
    }
}
