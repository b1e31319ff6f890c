package quiver.app.cli.lab;

import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.amazons.internal.search.Settings;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Ranges;
import quiver.app.cli.Subcommand;
import quiver.app.cli.amazons.SettingsOption;
import quiver.app.report.Json;
import quiver.lab.internal.selfplay.Samples;
import quiver.lab.internal.selfplay.SelfPlay;
import quiver.support.Budget;
import quiver.support.internal.Text;

@Command(
        description = "Play the engine against itself, and save labelled positions for train.",
        footer = {"%nExample:", "  quiver amazons selfplay round1.positions --games 5000 --nodes 60"})
public final class SelfplayCommand extends Subcommand {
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
        // A bad setting must be refused before it is written into the file's description.
        Settings.standard().with(settings.assignments());
        SelfPlay selfPlay =
                new SelfPlay(settings.assignments(), Ranges.within("--nodes", nodes, 1, Integer.MAX_VALUE), job.seed());
        Budget budget = job.budget(console());
        Samples.FILE.complete(file, selfPlay, games, job.runner(), budget, (game, samples) -> {
            positions += samples.length / Samples.BYTES;
            budget.progress().report("games", ++played, games);
        });
        if (job.json()) {
            console().printJson(Json.object("games", played, "positions", positions));
        } else {
            out().println(file + " holds " + Text.grouped(positions) + " positions from " + Text.grouped(played)
                    + " games.");
        }
        return ExitStatus.ANSWERED;
    }
}
