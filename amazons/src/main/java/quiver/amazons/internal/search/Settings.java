package quiver.amazons.internal.search;

import static quiver.amazons.internal.AmazonsMessages.ENGINE;

import java.math.BigDecimal;
import java.math.MathContext;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.ClassicEvaluator;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.amazons.internal.evaluation.Kernel;
import quiver.amazons.internal.evaluation.LearnedEvaluator;
import quiver.amazons.internal.evaluation.Network;
import quiver.support.BadInputException;
import quiver.support.internal.Messages;
import quiver.support.internal.Text;
import quiver.support.internal.TextSource;

/** The choice of evaluation and policy, and a value for each {@link Parameter}. Null is what is bundled. Immutable. */
public record Settings(
        boolean isLearned,
        @Nullable Network network,
        @Nullable Policy policy,
        Map<String, Double> values) {
    private static final int LONGEST_FILE = 1 << 20;
    public static final List<Parameter> PARAMETERS =
            Stream.concat(Parameter.SEARCH.stream(), Parameter.CLASSIC.stream()).toList();

    public static Settings standard() {
        Map<String, Double> values = new LinkedHashMap<>();
        PARAMETERS.forEach(parameter -> values.put(parameter.name(), parameter.standard()));
        return new Settings(true, null, null, values);
    }

    public static Parameter parameter(String name) {
        List<String> known = new ArrayList<>(List.of("evaluation", "network", "policy", "settings"));
        for (Parameter parameter : PARAMETERS) {
            if (parameter.name().equalsIgnoreCase(name)) {
                return parameter;
            }
            known.add(parameter.name());
        }
        throw ENGINE.badInput("setting.unknown", Text.quote(name), Messages.suggestion(name, known));
    }

    /** Here {@code settings=FILE} reads more, and {@code encoding=NAME} is the encoding of the files that follow. */
    public Settings with(List<String> assignments) {
        Settings settings = this;
        Charset encoding = null;
        for (String assignment : assignments) {
            String[] sides = assignment.split("=", 2);
            String name = sides.length < 2 ? "" : sides[0].strip().toLowerCase(Locale.ROOT);
            if (name.equals("encoding")) {
                encoding = TextSource.encodingNamed(sides[1]);
            } else if (name.equals("settings")) {
                settings = settings.withFile(Path.of(sides[1].strip()), encoding);
            } else {
                settings = settings.with(assignment);
            }
        }
        return settings;
    }

    /** Applies {@code NAME=VALUE}. */
    public Settings with(String assignment) {
        String[] sides = assignment.split("=", 2);
        if (sides.length < 2) {
            throw ENGINE.badInput("setting.form", Text.quote(assignment));
        }
        return with(sides[0].strip(), sides[1].strip());
    }

    /** Sets a parameter, or {@code evaluation}, or reads the file of {@code network} or {@code policy}. */
    public Settings with(String name, String value) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "evaluation" -> new Settings(namesLearned(value), network, policy, values);
            case "network" -> with(Network.read(Path.of(value)));
            case "policy" -> new Settings(isLearned, network, Policy.read(Path.of(value)), values);
            default -> with(parameter(name), number(name, value));
        };
    }

    public Settings with(Network chosen) {
        return new Settings(true, chosen, policy, values);
    }

    public Settings with(Parameter parameter, double value) {
        if (parameter.clamp(value) != value) {
            throw ENGINE.badInput(
                    "setting.range", parameter.name(), format(parameter.least()), format(parameter.most()), value);
        }
        Map<String, Double> changed = new LinkedHashMap<>(values);
        changed.put(parameter.name(), value);
        return new Settings(isLearned, network, policy, changed);
    }

    public double get(Parameter parameter) {
        return get(parameter.name());
    }

    private double get(String name) {
        return Objects.requireNonNull(values.get(name));
    }

    /** These settings for one board. Unless they name an evaluation, 8×8 has a network of its own. */
    public Settings suiting(Board board) {
        return isLearned && network == null && EightByEight.matches(board)
                ? with(Network.bundledForEightByEight())
                : this;
    }

    /** Makes an evaluator for each thread that asks. They share one network. */
    public Supplier<Evaluator> evaluators() {
        if (!isLearned) {
            return () -> new ClassicEvaluator(this::get, Kernel.fastest());
        }
        Network weights = network == null ? Network.bundled() : network;
        return () -> new LearnedEvaluator(weights, Kernel.fastest());
    }

    /** The lines of a settings file that holds these parameters. */
    public String describe(List<Parameter> parameters) {
        return parameters.stream()
                .map(each -> each.name() + " = " + format(get(each)) + "\n")
                .collect(Collectors.joining());
    }

    /** The text of a settings file that holds the evaluation and these parameters. */
    public String toFile(List<Parameter> parameters) {
        return "evaluation = " + (isLearned ? "learned" : "classic") + "\n" + describe(parameters);
    }

    private static String format(double value) {
        BigDecimal rounded = BigDecimal.valueOf(value).round(new MathContext(4));
        return rounded.stripTrailingZeros().toPlainString();
    }

    private Settings withFile(Path file, @Nullable Charset encoding) {
        return TextSource.of(file, encoding).readAll(LONGEST_FILE, text -> withLines(text.split("\n"), file));
    }

    private Settings withLines(String[] lines, Path file) {
        Settings settings = this;
        for (int i = 0; i < lines.length; i++) {
            String line = Text.halfWidth(lines[i]).replaceFirst("#.*", "").strip();
            try {
                if (line.toLowerCase(Locale.ROOT).startsWith("settings")) {
                    throw ENGINE.badInput("setting.nested");
                }
                settings = line.isEmpty() ? settings : settings.with(line);
            } catch (BadInputException e) {
                throw new BadInputException(ENGINE.say("setting.line", file, i + 1, e.reason()), e);
            }
        }
        return settings;
    }

    private static boolean namesLearned(String evaluation) {
        if (!evaluation.equalsIgnoreCase("learned") && !evaluation.equalsIgnoreCase("classic")) {
            throw ENGINE.badInput("setting.evaluation", Text.quote(evaluation));
        }
        return evaluation.equalsIgnoreCase("learned");
    }

    private static double number(String name, String value) {
        try {
            return new BigDecimal(value).doubleValue();
        } catch (NumberFormatException e) {
            throw new BadInputException(ENGINE.say("setting.number", name, Text.quote(value)), e);
        }
    }
}
