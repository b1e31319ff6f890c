package quiver.app.cli.amazons;

import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.lab.TrainPolicyReport;
import quiver.lab.internal.train.PolicyTrainer;

final class TrainPolicyCommand extends AnswerCommand {
    @Option(names = "--games", paramLabel = "N")
    private int games = 4000;

    @Option(names = "--out", paramLabel = "FILE")
    private Path output = Path.of("trained.policy");

    @Option(names = "--seed", paramLabel = "N")
    private long seed = 1;

    @Mixin
    private SettingsOption settings = new SettingsOption();

    @Override
    protected int run() {
        Ranges.within("--games", games, 1, JobOptions.MOST_GAMES_KEPT);
        PolicyTrainer.Recall recall = PolicyTrainer.train(
                settings.assignments(), games, seed, output, console().interruptibleBudget());
        return answer(new TrainPolicyReport(recall.steps(), recall.arrows(), output));
    }
}
