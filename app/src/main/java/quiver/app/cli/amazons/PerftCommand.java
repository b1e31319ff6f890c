package quiver.app.cli.amazons;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.ThreadsOption;
import quiver.app.report.amazons.PerftReport;

final class PerftCommand extends AnswerCommand {
    @Parameters(index = "0", paramLabel = "DEPTH")
    private int depth;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Override
    protected int run() {
        long nodes = position.position(console())
                .perft(depth, threads.applyTo(console().budget()));
        return answer(new PerftReport(depth, Long.toString(nodes)));
    }
}
