package quiver.app.cli.amazons;

import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.internal.notation.MoveNotation;
import quiver.app.cli.AnswerCommand;
import quiver.app.report.amazons.MovesReport;

final class MovesCommand extends AnswerCommand {
    @Option(names = "--notation", paramLabel = "NAME")
    private MoveNotation notation = MoveNotation.PLAIN;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Override
    protected int run() {
        return answer(MovesReport.of(position.position(console()), notation));
    }
}
