package quiver.app.cli.amazons;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.amazons.Position;
import quiver.amazons.internal.notation.MoveNotation;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.cli.ThreadsOption;
import quiver.app.report.amazons.PerftReport;
import quiver.support.Budget;

final class PerftCommand extends AnswerCommand {
    @Parameters(index = "0", paramLabel = "DEPTH")
    private int depth;

    @Option(names = "--divide")
    private boolean divides;

    @Option(names = "--notation", paramLabel = "NAME")
    private MoveNotation notation = MoveNotation.PLAIN;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Override
    protected int run() {
        Position start = position.position(console());
        Budget budget = threads.applyTo(console().budget());
        return answer(
                divides
                        ? PerftReport.byMove(
                                start, Ranges.within("DEPTH", depth, 1, Integer.MAX_VALUE), notation, budget)
                        : PerftReport.total(start, depth, budget));
    }
}
