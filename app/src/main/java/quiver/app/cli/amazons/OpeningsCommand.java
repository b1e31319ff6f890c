package quiver.app.cli.amazons;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.lab.internal.job.GameJob;
import quiver.lab.internal.match.Openings;
import quiver.lab.internal.positions.BalancedOpenings;

final class OpeningsCommand extends AnswerCommand {
    @Option(names = "--count", paramLabel = "N")
    private int count = 50;

    @Option(names = "--random-moves", paramLabel = "N")
    private int randomMoves = 2;

    @Option(names = "--within", paramLabel = "PERCENT")
    private int within = 5;

    @Option(names = "--nodes", paramLabel = "N")
    private int nodes = 20_000;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path output;

    @Mixin
    private PositionOptions start = new PositionOptions();

    @Mixin
    private JobOptions job = new JobOptions();

    @Override
    protected int run() {
        Ranges.within("--random-moves", randomMoves, 1, 100);
        GameJob candidates = new BalancedOpenings(
                Openings.random(start.position(console()), randomMoves, job.seed()),
                Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE),
                Ranges.within("--within", within, 1, 49) / 100.0);
        return answer(job.prospect(
                candidates, Ranges.within("--count", count, 1, JobOptions.MOST_GAMES_KEPT), output, console()));
    }
}
