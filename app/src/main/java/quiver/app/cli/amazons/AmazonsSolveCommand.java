package quiver.app.cli.amazons;

import static quiver.app.report.amazons.Sides.chinese;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import quiver.amazons.Analysis;
import quiver.amazons.Engine;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.Side;
import quiver.app.cli.ExitStatus;
import quiver.app.cli.Subcommand;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.support.Budget;

@Command(
        description = "Prove the winner, and a winning move.",
        footer = {"%nExample:", "  quiver amazons solve --size 5x5"})
final class AmazonsSolveCommand extends Subcommand {
    @Mixin
    private PositionOptions given = new PositionOptions();

    @Mixin
    private EngineOptions options = new EngineOptions();

    @Option(names = "--time", paramLabel = "T", description = "Give up after this long (default: never).")
    private @Nullable Duration time;

    @Option(names = "--json", description = "Print one JSON object.")
    private boolean json;

    @Override
    protected int run() {
        Language language = Language.of(console().locale());
        Position position = given.position(console(), language);
        Budget budget = options.applyTo(console().budget(), Long.MAX_VALUE);
        Analysis proof = new Engine(options.settings()).solve(position, time == null ? budget : budget.withTime(time));
        Side mover = position.sideToMove();
        Move best = proof.winChance() == 1 ? proof.best().orElseThrow() : null;
        if (json) {
            console()
                    .printJson(Json.object(
                            "winner",
                            (best == null ? mover.opponent() : mover).key(),
                            "best",
                            best == null ? null : best.toString()));
        } else {
            out().println(describe(mover, best, proof.best().isPresent(), language));
        }
        return ExitStatus.ANSWERED;
    }

    private static String describe(Side mover, @Nullable Move winning, boolean canMove, Language language) {
        if (winning != null) {
            return language.pick(
                    mover + " to move wins with " + winning + ".", "轮到" + chinese(mover) + "，走 " + winning + " 必胜。");
        }
        return language.pick(
                mover.opponent() + " wins: "
                        + (canMove ? "every move of " + mover + "'s loses." : mover + " cannot move."),
                chinese(mover.opponent()) + "必胜：" + chinese(mover) + (canMove ? "无论怎么走都会输。" : "无棋可走。"));
    }
}
