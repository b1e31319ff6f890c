package quiver.app.cli.amazons;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.AnswerCommand;
import quiver.app.cli.Ranges;
import quiver.app.report.lab.SelfplayReport;
import quiver.lab.internal.selfplay.Samples;
import quiver.lab.internal.selfplay.SelfPlay;
import quiver.support.Budget;

@Command(
        description = "Play the engine against itself, and save labelled positions for train.",
        footer = {"%nExample:", "  quiver amazons selfplay round1.positions --games 5000 --nodes 60"})
final class SelfplayCommand extends AnswerCommand {
    @Parameters(paramLabel = "FILE", description = "The positions file. One that exists is resumed.")
    private Path file;

    @Option(names = "--games", paramLabel = "N", description = "Games that the file should hold (default: 1000).")
    private int games = 1000;

    @Option(names = "--nodes", paramLabel = "N", description = "Simulations a move (default: 60).")
    private int nodes = 60;

    @Mixin
    private SettingsOption settings = new SettingsOption();

    @Mixin
    private JobOptions job = new JobOptions();

    private int played;
    private long positions;

    @Override
    protected int run() {
        Ranges.within("--games", games, 1, JobOptions.MOST_GAMES);

        SelfPlay selfPlay =
                new SelfPlay(settings.assignments(), Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE), job.seed());
        Budget budget = job.budget(console());
        Samples.FILE.complete(file, selfPlay, games, job.runner(), budget, (game, samples) -> {
            positions += samples.length / Samples.BYTES;
            budget.progress().report("games", ++played, games);
        });
        return answer(new SelfplayReport(played, positions, file));
    }
}
