package quiver.workbench.internal.guess;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.LongStream;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.internal.Text;
import quiver.support.internal.WholeNumbers;
import quiver.theory.impartial.ClosedForm;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Solver;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.Winner;
import quiver.theory.impartial.internal.text.Brief;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.rules.NumberRuleGame;

/**
 * A game as {@code guess} and {@code check} see it: a function of the parameters that are not fixed. A
 * <em>setting</em> is a parameter that play never changes, such as the largest take; the others are <em>heaps</em>.
 */
public final class Subject {
    /** What an oracle answers where there is no nim value, or nobody wins. */
    public static final int NO_VALUE = NumberRuleGame.CYCLE;

    private static final int MOST_VARIABLES = 5;

    private final String name;
    private final Tabulated<?> rules;
    private final Map<String, Long> fixed;
    private final boolean misere;
    private final List<Variable> variables = new ArrayList<>();
    private final int[] places;
    private final long[] template;

    public Subject(String name, Ruleset<?> ruleset, Map<String, Long> fixed, boolean misere) {
        if (!(ruleset instanceof Tabulated<?> tabulated)) {
            throw new BadInputException(Brief.ofName(name) + " has no table: its positions are not a few numbers");
        }
        this.name = name;
        this.rules = tabulated;
        this.fixed = fixed;
        this.misere = misere || ruleset.isMisere();
        List<String> parameters = rules.parameters();
        for (String parameter : fixed.keySet()) {
            if (!parameters.contains(parameter)) {
                throw new BadInputException("there is no parameter " + Text.quote(parameter) + "; the game has "
                        + String.join(", ", parameters));
            }
        }
        parameters.stream()
                .filter(parameter -> !fixed.containsKey(parameter))
                .map(Variable::new)
                .forEach(variables::add);
        if (variables.isEmpty() || variables.size() > MOST_VARIABLES) {
            throw new BadInputException("from 1 to " + MOST_VARIABLES + " parameters must be free, not "
                    + variables.size() + "; --set fixes one");
        }
        places = variables.stream()
                .mapToInt(variable -> parameters.indexOf(variable.name()))
                .toArray();
        template = parameters.stream()
                .mapToLong(parameter -> fixed.getOrDefault(parameter, 0L))
                .toArray();
    }

    public String name() {
        return name;
    }

    public Tabulated<?> rules() {
        return rules;
    }

    public Map<String, Long> fixed() {
        return fixed;
    }

    public boolean isMisere() {
        return misere;
    }

    public List<Variable> variables() {
        return variables;
    }

    /** If nothing else is free, the settings count as heaps. */
    public List<Variable> settings() {
        List<Variable> settings = variables.stream()
                .filter(variable -> rules instanceof NumberRuleGame file && file.isSetting(variable.name()))
                .toList();
        return settings.size() == variables.size() ? List.of() : settings;
    }

    /** All of the game's parameters at a point. */
    public long[] arguments(long[] point) {
        long[] arguments = template.clone();
        for (int i = 0; i < places.length; i++) {
            arguments[places[i]] = point[i];
        }
        return arguments;
    }

    /** The point that has these arguments, if they keep the fixed parameters. */
    public Optional<long[]> pointOf(long[] arguments) {
        if (arguments.length != template.length) {
            return Optional.empty();
        }
        long[] point =
                Arrays.stream(places).mapToLong(place -> arguments[place]).toArray();
        return Arrays.equals(arguments(point), arguments) ? Optional.of(point) : Optional.empty();
    }

    public boolean admits(long[] point) {
        return !(rules instanceof NumberRuleGame file) || file.admits(arguments(point));
    }

    public Position position(long[] point) {
        Position position = positionAt(rules, arguments(point));
        return misere ? position.misere() : position;
    }

    /** The numbers that the rules mention. Nothing says that a pattern outlasts the largest. */
    long[] constants() {
        LongStream written =
                rules instanceof NumberRuleGame file ? Arrays.stream(file.constants()) : LongStream.empty();
        if (rules instanceof ClosedForm
                && !(rules instanceof NumberRuleGame)
                && name.contains(":")
                && !name.contains(".")) {
            written = Arrays.stream(Text.halfWidth(name).split("[:,]"))
                    .skip(1)
                    .mapToLong(number -> WholeNumbers.parse(number)
                            .min(BigInteger.valueOf(Long.MAX_VALUE))
                            .longValue());
        }
        return LongStream.concat(written, fixed.values().stream().mapToLong(Long::longValue))
                .distinct()
                .sorted()
                .toArray();
    }

    /** Whether it is likely to pay to ask only for winners. Compiled rules scan values faster than they list moves. */
    boolean hasCheaperOutcomes() {
        return rules instanceof NumberRuleGame file ? file.hasStart() && !file.hasSums() : !misere;
    }

    /** The value at a point, or {@link #NO_VALUE}. With {@code outcomesOnly}, or in misère play, a win is any value above 0. */
    public ToIntFunction<long[]> oracle(long[] corner, boolean outcomesOnly, Budget budget) {
        if (rules instanceof NumberRuleGame file && !(misere && file.hasSums())) {
            ToIntFunction<long[]> compiled = file.evaluator(
                    arguments(new long[corner.length]),
                    arguments(corner),
                    misere,
                    outcomesOnly && !file.hasSums(),
                    budget);
            return point -> compiled.applyAsInt(arguments(point));
        }
        Solver solver = new Solver(budget);
        return point -> {
            budget.check();
            if (outcomesOnly || misere) {
                Winner winner = solver.winner(position(point));
                return winner == Winner.DRAW ? NO_VALUE : winner == Winner.FIRST ? 1 : 0;
            }
            NimValue value = knownValue(rules, arguments(point), budget)
                    .or(() -> solver.solve(position(point), 0).nimValue())
                    .orElseThrow(() -> new LimitException("the nim values are out of reach"));
            return value.isFinite() ? value.asInt() : NO_VALUE;
        };
    }

    private <P> Position positionAt(Tabulated<P> game, long[] arguments) {
        return Position.of(name, game, game.positionAt(arguments));
    }

    @SuppressWarnings("unchecked") // Both interfaces extend Ruleset<P>, so they have the same P.
    private static <P> Optional<NimValue> knownValue(Tabulated<P> game, long[] arguments, Budget budget) {
        List<P> parts = game.positionAt(arguments);
        return game instanceof ClosedForm<?> form && parts.size() == 1
                ? ((ClosedForm<P>) form).nimValue(parts.get(0), budget)
                : Optional.empty();
    }
}
