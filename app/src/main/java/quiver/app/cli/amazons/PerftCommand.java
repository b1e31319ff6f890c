package quiver.app.cli.amazons;

import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.cli.ThreadsOption;
import quiver.app.report.Json;

@Command(
        description = "Count the move sequences of a given length.",
        footer = {"%nExample:", "  quiver amazons perft 2 --size 8"})
final class PerftCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "DEPTH", description = "Moves in each sequence.")
    private int depth;

    @Mixin
    private PositionOptions position = new PositionOptions();

    @Mixin
    private ThreadsOption threads = new ThreadsOption();

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    protected int run() {
        long nodes = position.position(console())
                .perft(depth, threads.applyTo(console().budget()));
        if (json) {
            console().printJson(Json.object("depth", depth, "nodes", Long.toString(nodes)));
        } else {
            out().println(nodes);
        }
        return ExitStatus.ANSWERED;
    }
}
