package quiver.app.cli.amazons;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Position;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.proof.ProofSampler;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.amazons.EstimateReport;

final class EstimateCommand extends AnswerCommand {
    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private SettingsOption settings = new SettingsOption();

    @Option(names = "--probes", paramLabel = "N")
    private int probes = 100;

    @Option(names = "--forecast", paramLabel = "FILE")
    private @Nullable Path forecast;

    @Override
    protected int run() {
        Ranges.within("--probes", probes, 1, Integer.MAX_VALUE);
        Position position = given.position(console());
        ForecastNetwork network = forecast == null ? ForecastNetwork.bundled() : ForecastNetwork.read(forecast);
        ProofSampler sampler = new ProofSampler(network, settings.assignments());
        return answer(EstimateReport.of(
                position, sampler.estimate(position.fen(), probes, console().interruptibleBudget())));
    }
}
