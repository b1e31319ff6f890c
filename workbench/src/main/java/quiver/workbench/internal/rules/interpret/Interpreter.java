package quiver.workbench.internal.rules.interpret;

import it.unimi.dsi.fastutil.longs.LongArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import quiver.support.LimitException;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Apply;
import quiver.workbench.internal.expr.Expr.Binder;
import quiver.workbench.internal.expr.Expr.Loops;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Functions;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.rules.interpret.Watcher.Aspect;
import quiver.workbench.internal.rules.interpret.Watcher.Statement;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.RuleFile.Helper;
import quiver.workbench.internal.rules.model.RuleFile.Move;
import quiver.workbench.internal.rules.model.State;

/**
 * Lists moves by a plain walk over the rules, for positions of any size: it takes only samples of a long range, and
 * gives up on a statement that fails or takes too many steps. It serves one thread.
 */
public final class Interpreter {
    private static final int SAMPLES = 24;
    private static final int DEEPEST_CALL = 100;
    private static final int MOST_MEMBERS_WATCHED = 32;
    private static final int ITEMS_A_STEP = 16;

    /** Some options of a position, and whether they are all. */
    public record Listing(List<List<State>> options, boolean isComplete) {}

    /** A variable's value, before those of the variables outside it. */
    private record Scope(
            String name, long number, long[] list, @Nullable Scope outer) {
        static final Scope EMPTY = new Scope("", 0, new long[0], null);

        Scope with(Variable variable, long value) {
            return new Scope(variable.name(), value, list, this);
        }

        Scope with(Variable variable, long[] value) {
            return new Scope(variable.name(), 0, value, this);
        }

        Scope find(Variable variable) {
            Scope scope = this;
            while (!scope.name.equals(variable.name())) {
                scope = Objects.requireNonNull(scope.outer);
            }
            return scope;
        }
    }

    private final RuleFile file;
    private final int longestWhole;
    private final int mostSteps;
    private final Map<String, Helper> helpers = new HashMap<>();
    private final Map<Integer, Statement> statements = new HashMap<>();
    private final IdentityHashMap<Loops, List<List<Expr>>> earlyTests = new IdentityHashMap<>();
    private Watcher watcher = Watcher.NONE;
    private long steps;
    private int depth;
    private boolean isComplete;

    /** A move's variable takes every value of a list up to {@code longestWhole} long. Each statement has its own steps. */
    public Interpreter(RuleFile file, int longestWhole, int mostSteps) {
        this.file = file;
        this.longestWhole = Math.max(SAMPLES, longestWhole);
        this.mostSteps = mostSteps;
        file.helpers().forEach(helper -> helpers.put(helper.name(), helper));
    }

    public Listing options(State state, Watcher root) {
        return list(file.moves(), scopeOf(file.state(), state.numbers()), root);
    }

    /** The parts of the position that an input stands for, unless the start line fails. */
    public Optional<List<State>> start(long[] input, Watcher root) {
        if (!file.hasStart()) {
            return Optional.of(List.of(new State(input)));
        }
        Listing only = list(List.of(file.startMove()), scopeOf(file.input(), input), root);
        return only.options().stream().findFirst();
    }

    /** Runs the requirements only so that they are watched. */
    public void watchRequirements(long[] input, Watcher root) {
        Scope scope = scopeOf(file.input(), input);
        for (RuleFile.Requirement each : file.requirements()) {
            run(root, statementAt(each.offset(), true, Stream::empty), () -> holds(each.condition(), scope));
        }
    }

    /** Whether an expression is made of remainders and constants alone, so that it goes up and down without a trend. */
    public boolean wraps(Expr expr) {
        return wraps(expr, new HashSet<>());
    }

    private boolean wraps(Expr expr, Set<String> entered) {
        if (expr instanceof Expr.Call call) {
            return !entered.add(call.name()) || wraps(helperOf(call).body(), entered);
        }
        return isRemainder(expr)
                || (!(expr instanceof Variable) && expr.arguments().stream().allMatch(part -> wraps(part, entered)));
    }

    private static boolean isRemainder(Expr expr) {
        return expr.is(Op.REMAINDER) || expr.is(Op.BIT_AND);
    }

    private Listing list(List<Move> moves, Scope position, Watcher root) {
        List<List<State>> options = new ArrayList<>();
        isComplete = true;
        for (Move move : moves) {
            Runnable work = () -> forEach(move.loops(), true, 0, position, scope -> options.add(option(move, scope)));
            run(root, statementAt(move.offset(), false, move::expressions), work);
        }
        return new Listing(options, isComplete);
    }

    private Statement statementAt(int offset, boolean isRequirement, Supplier<Stream<Expr>> expressions) {
        return statements.computeIfAbsent(offset, unused -> {
            Stream<Expr> parts = expressions.get().flatMap(expr -> expr.subexpressions().stream());
            boolean mayTakeRemainders = parts.anyMatch(part -> isRemainder(part) || part instanceof Expr.Call);
            return new Statement(file.source().lineAt(offset), isRequirement, mayTakeRemainders);
        });
    }

    private void run(Watcher root, Statement statement, Runnable work) {
        watcher = root.inside(statement);
        steps = 0;
        try {
            work.run();
        } catch (ArithmeticException | LimitException unlistable) {
            isComplete = false;
        }
    }

    private static Scope scopeOf(List<Variable> parameters, long[] numbers) {
        Scope scope = Scope.EMPTY;
        for (int i = 0; i < parameters.size(); i++) {
            scope = parameters.get(i).isList()
                    ? scope.with(parameters.get(i), Arrays.copyOfRange(numbers, i, numbers.length))
                    : scope.with(parameters.get(i), numbers[i]);
        }
        return scope;
    }

    private List<State> option(Move move, Scope scope) {
        List<State> parts = new ArrayList<>(move.parts().size());
        for (List<Expr> part : move.parts()) {
            long[] numbers = flattened(part, scope);
            for (long number : numbers) {
                if (number < 0) {
                    throw new ArithmeticException("a move to a negative number");
                }
            }
            parts.add(new State(numbers));
        }
        return parts;
    }

    private long[] flattened(List<Expr> items, Scope scope) {
        LongArrayList numbers = new LongArrayList(items.size());
        for (Expr item : items) {
            if (item.isList()) {
                numbers.addElements(numbers.size(), list(item, scope));
            } else {
                numbers.add(number(item, scope));
            }
        }
        return numbers.toLongArray();
    }

    /** Only a move's loops have early tests, and may be sampled: a comprehension needs all its items. */
    private void forEach(Loops loops, boolean isMove, int level, Scope scope, Consumer<Scope> body) {
        if (level == loops.binders().size()) {
            if (holds(loops.condition(), scope)) {
                body.accept(scope);
            }
        } else if (!isMove || passesEarlyTests(loops, level, scope)) {
            Binder binder = loops.binders().get(level);
            for (long value : isMove ? samples(binder.domain(), scope) : list(binder.domain(), scope)) {
                pay(1);
                forEach(loops, isMove, level + 1, scope.with(binder.variable(), value), body);
            }
        }
    }

    private boolean passesEarlyTests(Loops loops, int level, Scope scope) {
        List<List<Expr>> byLevel = earlyTests.computeIfAbsent(
                loops,
                unused -> IntStream.range(0, loops.binders().size())
                        .mapToObj(loops::testsBefore)
                        .toList());
        for (Expr test : byLevel.get(level)) {
            try {
                if (!holds(test, scope)) {
                    return false;
                }
            } catch (ArithmeticException | LimitException tooEarly) {
                // It is tried again inside the loops, if they get that far.
            }
        }
        return true;
    }

    private long[] samples(Expr domain, Scope scope) {
        if (domain.is(Op.RANGE)) {
            long[] ends = endsOf(domain, scope);
            return ends[0] > ends[1] ? new long[0] : sampled(Math.subtractExact(ends[1], ends[0]), i -> ends[0] + i);
        }
        long[] all = list(domain, scope);
        return sampled(all.length - 1, i -> all[(int) i]);
    }

    /** Of too many items, a third are taken from each end, and the rest at uneven steps between. */
    private long[] sampled(long last, LongUnaryOperator item) {
        boolean isWhole = last < longestWhole;
        isComplete &= isWhole;
        long[] values = new long[isWhole ? (int) last + 1 : SAMPLES];
        int third = SAMPLES / 3;
        for (int i = 0; i < values.length; i++) {
            long index = i < 2 * third ? last / (third + 2) * (i - third + 1) + i % 3 : last - (SAMPLES - 1 - i);
            values[i] = item.applyAsLong(isWhole || i < third ? i : index);
        }
        return values;
    }

    private long[] endsOf(Expr range, Scope scope) {
        long[] ends = flattened(range.arguments(), scope);
        watcher.see(range, Aspect.RANGE, 0, ends[0], ends[1]);
        return ends;
    }

    private boolean holds(Expr condition, Scope scope) {
        long value = number(condition, scope);
        if (!condition.isConstant() && !condition.isTest()) {
            watcher.see(condition, Aspect.TEST, 0, value, 0);
        }
        return value != 0;
    }

    private long number(Expr expr, Scope scope) {
        if (expr instanceof Expr.Constant constant) {
            return constant.value();
        }
        if (expr instanceof Variable variable) {
            return scope.find(variable).number();
        }
        pay(1);
        long value = expr instanceof Expr.Call call ? called(call, scope, this::number) : applied((Apply) expr, scope);
        if (expr.is(Op.ISPRIME) || expr.is(Op.CONTAINED)) {
            watcher.see(expr, Aspect.TEST, 0, value, 0);
        } else if (!expr.isTest()) {
            watcher.see(expr, Aspect.VALUE, 0, value, 0);
        }
        return value;
    }

    private long applied(Apply apply, Scope scope) {
        return switch (apply.op()) {
            case IF -> number(chosen(apply, scope), scope);
            case AND -> holds(apply.first(), scope) && holds(apply.last(), scope) ? 1 : 0;
            case OR -> holds(apply.first(), scope) || holds(apply.last(), scope) ? 1 : 0;
            case NOT -> holds(apply.first(), scope) ? 0 : 1;
            case CONTAINED -> contained(apply, scope);
            case ELEMENT -> Functions.element(list(apply.first(), scope), number(apply.last(), scope));
            case LEN -> list(apply.first(), scope).length;
            case SUM -> Functions.sum(list(apply.first(), scope));
            case LEAST, GREATEST -> extreme(apply, list(apply.first(), scope));
            default -> arithmetic(apply, scope);
        };
    }

    private Expr chosen(Apply choice, Scope scope) {
        return choice.arguments().get(holds(choice.first(), scope) ? 1 : 2);
    }

    private long contained(Apply apply, Scope scope) {
        long sought = number(apply.first(), scope);
        long[] list = list(apply.last(), scope);
        watchMembers(apply, sought, list);
        return Functions.contained(sought, list);
    }

    private long extreme(Apply apply, long[] list) {
        long extreme = apply.is(Op.LEAST) ? Functions.least(list) : Functions.greatest(list);
        watchMembers(apply, extreme, list);
        return extreme;
    }

    /** Only the items of a list that is written out are alternatives, each of which should come up. */
    private void watchMembers(Apply apply, long number, long[] list) {
        Expr items = apply.last() instanceof Expr.Call call ? helperOf(call).body() : apply.last();
        for (int i = 0; items.is(Op.LIST) && i < Math.min(list.length, MOST_MEMBERS_WATCHED); i++) {
            watcher.see(apply, Aspect.MEMBER, i, number, list[i]);
        }
    }

    private long arithmetic(Apply apply, Scope scope) {
        Op op = apply.op();
        long a = number(apply.first(), scope);
        long b = op.arity() == 1 ? 0 : number(apply.last(), scope);
        Aspect aspect = switch (op) {
            case MIN, MAX, ABS -> Aspect.CHOICE;
            case REMAINDER -> Aspect.WRAP;
            default -> op.isComparison() ? Aspect.TEST : Aspect.OPERANDS;
        };
        watcher.see(apply, aspect, 0, a, b);
        pay(op.effortAt(a));
        return op.apply(a, b);
    }

    private long[] list(Expr expr, Scope scope) {
        if (expr instanceof Variable variable) {
            return scope.find(variable).list();
        }
        long[] list;
        if (expr instanceof Expr.Comprehension built) {
            LongArrayList items = new LongArrayList();
            forEach(built.loops(), false, 0, scope, inner -> Functions.append(items, number(built.element(), inner)));
            list = items.toLongArray();
        } else {
            list = expr instanceof Expr.Call call ? called(call, scope, this::list) : listed((Apply) expr, scope);
        }
        watcher.see(expr, Aspect.VALUE, 0, list.length, 0);
        pay(1 + list.length / ITEMS_A_STEP);
        return list;
    }

    private long[] listed(Apply apply, Scope scope) {
        return switch (apply.op()) {
            case IF -> list(chosen(apply, scope), scope);
            case LIST, JOIN -> flattened(apply.arguments(), scope);
            case RANGE -> {
                long[] ends = endsOf(apply, scope);
                pay(Math.max(0, Math.subtractExact(ends[1], ends[0])) / ITEMS_A_STEP);
                yield Functions.range(ends[0], ends[1]);
            }
            case SORTED -> Functions.sorted(list(apply.first(), scope));
            case REPLACE ->
                Functions.replace(
                        list(apply.first(), scope), number(apply.second(), scope), number(apply.last(), scope));
            case POWERS -> Functions.powers(number(apply.first(), scope), number(apply.last(), scope));
            default -> listOfNumber(apply.op(), number(apply.first(), scope));
        };
    }

    private long[] listOfNumber(Op op, long number) {
        pay(op.effortAt(number));
        return switch (op) {
            case DIVISORS -> Functions.divisors(number);
            case FACTORS -> Functions.factors(number);
            case PRIMES -> Functions.primes(number);
            case DIGITS -> Functions.digits(number);
            default -> throw new IllegalStateException(op + " does not turn a number into a list");
        };
    }

    private <T> T called(Expr.Call call, Scope scope, BiFunction<Expr, Scope, T> evaluation) {
        Helper helper = helperOf(call);
        Scope inner = Scope.EMPTY;
        for (int i = 0; i < call.arguments().size(); i++) {
            Variable parameter = helper.parameters().get(i);
            Expr argument = call.arguments().get(i);
            inner = parameter.isList()
                    ? inner.with(parameter, list(argument, scope))
                    : inner.with(parameter, number(argument, scope));
        }
        Watcher outer = watcher;
        try {
            watcher = outer.inside(call);
            if (++depth > DEEPEST_CALL) {
                throw new ArithmeticException("too many nested calls");
            }
            return evaluation.apply(helper.body(), inner);
        } finally {
            watcher = outer;
            depth--;
        }
    }

    private Helper helperOf(Expr.Call call) {
        return Objects.requireNonNull(helpers.get(call.name()));
    }

    private void pay(long work) {
        steps += work;
        if (steps > mostSteps) {
            throw new ArithmeticException("too many steps");
        }
    }
}
