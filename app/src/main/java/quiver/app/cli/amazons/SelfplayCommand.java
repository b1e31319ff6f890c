package quiver.app.cli.amazons;

import java.nio.file.Path;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.lab.SelfplayReport;
import quiver.lab.internal.selfplay.GameSamples;
import quiver.lab.internal.selfplay.SelfPlay;
import quiver.support.Budget;

final class SelfplayCommand extends AnswerCommand {
    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--games", paramLabel = "N")
    private int games = 1000;

    @Option(names = "--nodes", paramLabel = "N")
    private int nodes = 60;

    @Mixin
    private StartOptions start = new StartOptions();

    @Mixin
    private SettingsOption settings = new SettingsOption();

    @Mixin
    private JobOptions job = new JobOptions();

    private int played;
    private long positions;

    @Override
    protected int run() {
        Ranges.within("--games", games, 1, JobOptions.MOST_GAMES);

        SelfPlay selfPlay = new SelfPlay(
                settings.assignments(),
                start.fenIfGiven(console()),
                Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE),
                job.seed());
        Budget budget = job.budget(console());
        GameSamples.FILE.complete(file, selfPlay, games, job.runner(), budget, (game, samples) -> {
            positions += new GameSamples(samples).size();
            budget.progress().report("games", ++played, games);
        });
        return answer(new SelfplayReport(played, positions, file));
    }
}
