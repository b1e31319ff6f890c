package quiver.lab.internal.tune;

import static quiver.lab.internal.LabMessages.LAB;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import quiver.amazons.Position;
import quiver.amazons.internal.measure.TerritoryMap;
import quiver.amazons.internal.player.Pace;
import quiver.amazons.internal.search.Parameter;
import quiver.amazons.internal.search.Settings;
import quiver.lab.internal.job.Runner;
import quiver.lab.internal.match.Match;
import quiver.lab.internal.match.Openings;
import quiver.lab.internal.match.PlayedGame;
import quiver.lab.internal.match.Score;
import quiver.lab.internal.match.Standings;
import quiver.support.Budget;
import quiver.support.Progress;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.BinaryFormat;

/**
 * Tunes parameters by matches against the settings that it started from. The checkpoint holds only each trial's
 * fitness: given those again, an optimiser retraces its steps.
 */
public final class Tuning {
    private static final BinaryFormat CHECKPOINT = new BinaryFormat("tuning", 1);
    /** The margin at which a game counts as three quarters of a full win. */
    private static final double TELLING_MARGIN = 8;
    /** The size of the group {@code search} in the first release. */
    private static final int FIRST_SEARCH_GROUP = 11;

    private static final Pattern STORED_PARAMETER = Pattern.compile("Parameter\\[name=([^,]+), standard=([-\\d.E]+),");

    /**
     * {@code start} holds settings as {@code NAME=VALUE}. {@code names} are parameters, or the groups {@code classic}
     * and {@code search}. Each trial plays {@code games} games.
     */
    public record Plan(
            List<String> start, List<String> names, Position position, Pace pace, int trials, int games, long seed) {}

    private final Plan plan;
    private final Runner runner;
    private final Budget budget;
    private final List<String> assignments;
    private List<Parameter> parameters;
    private Settings start;
    private final List<Double> history = new ArrayList<>();
    private int trial;

    public Tuning(Plan plan, Runner runner, Budget budget) {
        this.plan = plan;
        this.runner = runner;
        this.budget = budget;
        parameters = chosen(Parameter.SEARCH.size());
        assignments = new ArrayList<>(plan.start());
        if (parameters.stream().anyMatch(Parameter.CLASSIC::contains)) {
            assignments.add("evaluation=classic");
        }
        start = Settings.standard().with(assignments);
    }

    private List<Parameter> chosen(int searchGroup) {
        return plan.names().stream()
                .flatMap(name -> named(name, searchGroup).stream())
                .distinct()
                .toList();
    }

    private static List<Parameter> named(String name, int searchGroup) {
        return switch (name) {
            case "classic" -> Parameter.CLASSIC;
            case "search" -> Parameter.SEARCH.subList(0, searchGroup);
            default -> List.of(Settings.parameter(name));
        };
    }

    /**
     * Saves the tuned settings, and returns their score against the start, on openings that no trial used. Before that
     * last match, {@code afterTrials} is given the {@link #history}.
     */
    public Score run(Optimiser optimiser, Path output, int finalGames, Consumer<List<Double>> afterTrials) {
        Path checkpoint = output.resolveSibling(output.getFileName() + ".checkpoint");
        if (Files.exists(checkpoint)) {
            resume(checkpoint, optimiser);
        }
        String description = optimiser.name() + " " + description();
        double[] first = parameters.stream()
                .mapToDouble(p -> (start.get(p) - p.least()) / (p.most() - p.least()))
                .toArray();
        SplittableRandom random = new SplittableRandom(plan.seed());
        Settings tuned = settingsAt(
                optimiser.maximise(first, point -> fitness(point, checkpoint, description), plan.trials(), random));
        AtomicFiles.writeString(output, tuned.toFile(tuned.isLearned() ? Parameter.SEARCH : Settings.PARAMETERS));
        afterTrials.accept(List.copyOf(history));
        return play(tuned, finalGames, -1, budget).score();
    }

    /** Checkpoints hold these words, so they must not change. */
    private String description() {
        List<String> ranges = parameters.stream()
                .map(p -> "Parameter[name=" + p.name() + ", standard=" + p.standard() + ", least=" + p.least()
                        + ", most=" + p.most() + "]")
                .toList();
        return "Plan[start=" + assignments + ", parameters=" + ranges + ", position="
                + plan.position().fen() + ", pace=" + plan.pace() + ", trials=" + plan.trials() + ", games="
                + plan.games() + ", seed=" + plan.seed() + "] " + start.describe(parameters);
    }

    /** Each trial's fitness, from 0 to 1; the start has one half. */
    public List<Double> history() {
        return List.copyOf(history);
    }

    private double fitness(double[] point, Path checkpoint, String description) {
        if (trial == history.size()) {
            budget.progress().report("trials", trial, plan.trials());
            Standings standings = play(settingsAt(point), plan.games(), trial, budget.withProgress(Progress.NONE));
            history.add(standings.games().stream().collect(Collectors.averagingDouble(Tuning::credit)));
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
        String opponent = "mcts:" + String.join(",", assignments) + ","
                + start.describe(parameters).replace('\n', ',');
        String challenger = opponent + "," + candidate.describe(parameters).replace('\n', ',');
        long seed = plan.seed() * 1_000_003 + round;
        Match match =
                new Match(challenger, opponent, plan.pace(), plan.pace(), Openings.random(plan.position(), 2, seed));
        Standings standings = Standings.play(match, games, null, null, runner, share);
        budget.check();
        return standings;
    }

    private Settings settingsAt(double[] point) {
        Settings settings = start;
        for (int i = 0; i < point.length; i++) {
            Parameter parameter = parameters.get(i);
            double value = parameter.least() + point[i] * (parameter.most() - parameter.least());
            settings = settings.with(parameter, parameter.clamp(value));
        }
        return settings;
    }

    /** A run that an earlier release began keeps that release's defaults, and its group {@code search}. */
    private void adopt(String description) {
        List<Parameter> stored = new ArrayList<>();
        Matcher entry = STORED_PARAMETER.matcher(description);
        while (entry.find()) {
            Parameter today = Settings.parameter(entry.group(1));
            stored.add(new Parameter(today.name(), Double.parseDouble(entry.group(2)), today.least(), today.most()));
        }
        List<String> names = stored.stream().map(Parameter::name).toList();
        if (IntStream.of(FIRST_SEARCH_GROUP, Parameter.SEARCH.size())
                .anyMatch(size ->
                        chosen(size).stream().map(Parameter::name).toList().equals(names))) {
            parameters = stored;
            start = Settings.standard();
            stored.forEach(parameter -> start = start.with(parameter, parameter.standard()));
            start = start.with(assignments);
        }
    }

    private void resume(Path checkpoint, Optimiser optimiser) {
        String stored = CHECKPOINT.read(checkpoint, (in, version) -> {
            String description = in.readUTF();
            for (int left = in.readInt(); left > 0; left--) {
                history.add(in.readDouble());
            }
            return description;
        });
        adopt(stored);
        if (!stored.equals(optimiser.name() + " " + description())) {
            throw LAB.badInput("checkpoint.tuning", checkpoint);
        }
    }
}
