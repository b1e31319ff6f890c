package quiver.lab.internal.tune;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import quiver.amazons.Position;
import quiver.amazons.internal.evaluation.TerritoryMap;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.search.Parameter;
import quiver.amazons.internal.search.Settings;
import quiver.lab.internal.job.Runner;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.PlayedGame;
import quiver.lab.internal.match.Score;
import quiver.lab.internal.match.Standings;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.Progress;
import quiver.support.internal.BinaryFormat;

/**
 * Tunes parameters by matches against the settings that it started from. The checkpoint holds only each trial's
 * fitness: given those again, an optimiser retraces its steps.
 */
public final class Tuning {
    private static final BinaryFormat CHECKPOINT = new BinaryFormat("tuning", 1);
    /** The margin at which a game counts as three quarters of a full win. */
    private static final double TELLING_MARGIN = 8;

    /** {@code start} holds settings as {@code NAME=VALUE}; each trial plays {@code games} games. */
    public record Plan(
            List<String> start,
            List<Parameter> parameters,
            Position position,
            Pace pace,
            int trials,
            int games,
            long seed) {}

    private final Plan plan;
    private final Runner runner;
    private final Budget budget;
    private final Settings start;
    private final List<Double> history = new ArrayList<>();
    private int trial;

    public Tuning(Plan plan, Runner runner, Budget budget) {
        this.plan = plan;
        this.runner = runner;
        this.budget = budget;
        start = Settings.standard().with(plan.start());
    }

    public Settings run(Optimiser optimiser, Path checkpoint) {
        String description =
                optimiser.getClass().getSimpleName() + " " + plan + " " + start.describe(plan.parameters());
        if (Files.exists(checkpoint)) {
            resume(checkpoint, description);
        }
        double[] first = plan.parameters().stream()
                .mapToDouble(p -> (start.get(p) - p.least()) / (p.most() - p.least()))
                .toArray();
        return settingsAt(optimiser.maximise(
                first,
                point -> fitness(point, checkpoint, description),
                plan.trials(),
                new SplittableRandom(plan.seed())));
    }

    /** Each trial's fitness, from 0 to 1; the start has one half. */
    public List<Double> history() {
        return List.copyOf(history);
    }

    /** A match against the start, on openings that no trial used. */
    public Score confirm(Settings tuned, int games) {
        return play(tuned, games, -1, budget).score();
    }

    private double fitness(double[] point, Path checkpoint, String description) {
        if (trial == history.size()) {
            budget.progress().report("trials", trial, plan.trials());
            Standings standings = play(settingsAt(point), plan.games(), trial, budget.withProgress(Progress.NONE));
            history.add(standings.games().stream()
                    .mapToDouble(Tuning::credit)
                    .average()
                    .orElseThrow());
            CHECKPOINT.write(checkpoint, out -> {
                out.writeUTF(description);
                out.writeInt(history.size());
                for (double fitness : history) {
                    out.writeDouble(fitness);
                }
            });
        }
        return history.get(trial++);
    }

    /** A win counts for more the more squares the winner has left: that tells weak players apart in few games. */
    private static double credit(PlayedGame game) {
        TerritoryMap left = new TerritoryMap(game.game().position());
        double margin = 1 + left.count(TerritoryMap.WHITE) + left.count(TerritoryMap.BLACK);
        return 0.5 + (game.wentToA() ? 0.5 : -0.5) * margin / (margin + TELLING_MARGIN);
    }

    private Standings play(Settings candidate, int games, int round, Budget share) {
        String opponent = "mcts:" + String.join(",", plan.start());
        String challenger =
                opponent + "," + candidate.describe(plan.parameters()).replace('\n', ',');
        Match match = new Match(
                challenger,
                opponent,
                plan.pace(),
                plan.pace(),
                plan.position().fen(),
                2,
                plan.seed() * 1_000_003 + round);
        Standings standings = Standings.play(match, games, null, null, runner, share);
        budget.check();
        return standings;
    }

    private Settings settingsAt(double[] point) {
        Settings settings = start;
        for (int i = 0; i < point.length; i++) {
            Parameter parameter = plan.parameters().get(i);
            settings = settings.with(
                    parameter, parameter.clamp(parameter.least() + point[i] * (parameter.most() - parameter.least())));
        }
        return settings;
    }

    private void resume(Path checkpoint, String description) {
        CHECKPOINT.read(checkpoint, (in, version) -> {
            if (!in.readUTF().equals(description)) {
                throw new BadInputException(
                        checkpoint + " belongs to another tuning run; delete it, or choose another output");
            }
            for (int left = in.readInt(); left > 0; left--) {
                history.add(in.readDouble());
            }
            return history;
        });
    }
}
