package quiver.workbench.internal.guess;

import it.unimi.dsi.fastutil.ints.IntArrays;
import it.unimi.dsi.fastutil.ints.IntLinkedOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.law.Definition;
import quiver.workbench.internal.law.Evaluator;
import quiver.workbench.internal.law.Formula;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.law.Tidy;

/**
 * The search for the simplest formula that is right on all of a table. Periods, sequences and lines are measured
 * directly and become atoms. Then banks of growing size are searched for a list of cases that fits some examples, and
 * the points that it gets wrong join the examples, until it is right everywhere but on a few exceptions.
 */
final class LawSearch {
    /** The number of terms, and of tests, in a bank. */
    private static final int SMALL_BANK = 1500;

    private static final int MIDDLE_BANK = 12_000;
    private static final int LARGE_BANK = 90_000;

    private static final int DEEPEST_REDUCTION = 2;
    private static final int FIRST_EXAMPLES = 192;
    private static final int EXAMPLES_A_ROUND = 12;
    private static final int WITNESSES = 64;
    private static final int REGULAR_WITNESSES = 28;
    private static final int HIGHEST_COST = 56;

    /** A law of this size is not worth a larger bank. */
    private static final int SIMPLE_ENOUGH = 16;

    /** Has the last word on a formula that fits the whole table. Its calls of {@code self} are still to be trusted. */
    interface Judge {
        boolean accepts(Law law, Expr body, String self);
    }

    /** What all searches for one law share. */
    record Context(boolean isOutcome, long[] ruleConstants, Map<String, Definition> definitions, Budget budget) {}

    private final Samples samples;
    private final Context context;
    private final Judge judge;
    private final int depth;
    private final String self;
    private final Evaluator evaluator;
    private final Exceptions exceptions;
    private final Set<Expr> offered = new HashSet<>();
    private final Random random = new Random(1);
    private final List<Atom> atoms = new ArrayList<>();
    private final int[] examples;
    private @Nullable Law best;

    LawSearch(Samples samples, Context context, Judge judge) {
        this(samples, context, judge, 0);
    }

    private LawSearch(Samples samples, Context context, Judge judge, int depth) {
        this.samples = samples;
        this.context = context;
        this.judge = judge;
        this.depth = depth;
        self = "recursion" + context.definitions().size();
        context.definitions().put(self, new Definition.Recursion(self, samples.variables(), Expr.ZERO));
        evaluator = new Evaluator(context.definitions()).assuming(self, samples::at);
        exceptions = new Exceptions(samples, this::searchSmaller);
        examples = chooseExamples();
    }

    /** The best law so far, also after the search has run out of time. */
    Optional<Law> best() {
        return Optional.ofNullable(best);
    }

    /** The quick methods, cheapest first, until a simple law is found. */
    void run() {
        if (samples.isConstant()) {
            offer(Expr.of(samples.count() == 0 ? 0 : samples.target(0)));
            return;
        }
        boolean isTabular = offerTables();
        Reductions reductions = new Reductions(samples, this::searchSmaller);
        if (!context.isOutcome()) {
            reductions.asSum().ifPresent(this::offer);
        }
        if (examples.length == 0) {
            return;
        }
        atoms.addAll(Atoms.plain(samples, context.ruleConstants(), self));
        atoms.addAll(Atoms.periodic(samples, context.budget()));
        TermBank small = searchBank(SMALL_BANK);
        if ((isTabular && best != null) || bestSize() <= SIMPLE_ENOUGH) {
            return;
        }
        if (atoms.addAll(measuredAtoms())) {
            searchBank(SMALL_BANK);
        }
        if (depth == 0 && bestSize() > SIMPLE_ENOUGH) {
            reductions.byClassesOfSettings().ifPresent(this::offer);
        }
        tryKeys(reductions, small);
        if (bestSize() > SIMPLE_ENOUGH) {
            tryKeys(reductions, searchBank(MIDDLE_BANK));
        }
    }

    /** After {@link #run}: sequences of any form and the largest bank, unless there is a law already. */
    void runHarder() {
        if (best != null || atoms.isEmpty()) {
            return;
        }
        if (samples.heaps().size() == 1
                && atoms.addAll(Sequences.atoms(samples, true, context.definitions(), context.budget()))) {
            searchBank(SMALL_BANK);
        }
        if (best == null) {
            searchBank(LARGE_BANK);
        }
    }

    private void tryKeys(Reductions reductions, TermBank bank) {
        if (depth == 0 && best == null) {
            reductions.throughKey(bank, evaluator, context.budget()).ifPresent(this::offer);
        }
    }

    private TermBank searchBank(int size) {
        SelfCalls calls = samples.heaps().size() == 1 ? new SelfCalls(self, samples) : null;
        TermBank bank = new TermBank(samples.variables(), atoms, evaluator, calls, witnesses(), size, context.budget());
        Expr pair = context.isOutcome()
                ? null
                : bank.pairFor(Arrays.stream(examples)
                        .limit(REGULAR_WITNESSES)
                        .map(samples::target)
                        .toArray());
        if (pair != null) {
            offer(pair);
        }
        refine(bank);
        return bank;
    }

    private boolean offerTables() {
        List<Expr> tables = samples.variables().size() > 1
                ? Tiling.formulas(samples)
                : Period.of(samples.row())
                        .map(period -> period.formula(samples.variables().get(0), samples.low(0)))
                        .stream()
                        .toList();
        tables.forEach(this::offer);
        return !tables.isEmpty();
    }

    private List<Atom> measuredAtoms() {
        return switch (samples.heaps().size()) {
            case 1 -> Sequences.atoms(samples, false, context.definitions(), context.budget());
            case 2 -> Borders.atoms(samples, context.budget());
            default -> List.of();
        };
    }

    private void refine(TermBank bank) {
        bank.addTests(bank.terms());
        ExampleSet seen = new ExampleSet(bank, context.isOutcome());
        for (int[] fresh = examples; fresh.length > 0 && fresh.length <= seen.room(); ) {
            for (int index : fresh) {
                context.budget().check();
                seen.add(samples.point(index), samples.target(index));
            }
            Expr formula = seen.fit(HIGHEST_COST, context.budget());
            if (formula == null) {
                return;
            }
            int[] misses = offer(formula);
            // Exceptions join the examples last, since no formula may fit them.
            int[] regular = pick(misses, exceptions::isRegular, EXAMPLES_A_ROUND);
            int[] inner =
                    pick(misses, i -> Arrays.stream(samples.point(i)).allMatch(number -> number > 0), EXAMPLES_A_ROUND);
            fresh = regular.length > 0 ? regular : bestSize() > SIMPLE_ENOUGH ? inner : new int[0];
        }
    }

    /** Keeps a formula, with its exceptions, if it is the simplest so far. Returns the samples that it gets wrong. */
    private int[] offer(Expr formula) {
        int[] misses = missesOf(formula);
        if (formula.subexpressions().size() < 2 * bestSize()) {
            exceptions.mend(formula, misses).map(Tidy::up).filter(offered::add).ifPresent(this::keepIfAccepted);
        }
        return misses;
    }

    private void keepIfAccepted(Expr body) {
        Definition.Recursion recursion = new Definition.Recursion(self, samples.variables(), body);
        Expr whole =
                body.contains(recursion::isCall) ? new Expr.Call(self, List.copyOf(samples.variables()), false) : body;
        Map<String, Definition> definitions = new HashMap<>(context.definitions());
        definitions.put(self, recursion);
        Law law = Law.of(samples.variables(), !context.isOutcome(), whole, definitions);
        if (law.size() < bestSize() && missesOf(body).length == 0 && judge.accepts(law, body, self)) {
            best = law;
            context.definitions().put(self, recursion);
        }
    }

    private int[] missesOf(Expr body) {
        context.budget().check();
        Formula formula = evaluator.formula(body, samples.variables());
        return samples.indices()
                .filter(i -> formula.atOr(samples.point(i), -1) != samples.target(i))
                .toArray();
    }

    private int bestSize() {
        return best == null ? Integer.MAX_VALUE / 2 : best.size();
    }

    private Optional<Expr> searchSmaller(Samples smaller) {
        if (depth == DEEPEST_REDUCTION && !smaller.isConstant()) {
            return Optional.empty();
        }
        LawSearch search = new LawSearch(smaller, context, (law, body, name) -> true, depth + 1);
        search.run();
        return search.best().map(Law::body);
    }

    /** Losses, wins and lopsided points in turn, so that no kind is missing just because it is rare. */
    private int[] chooseExamples() {
        int[] regular = samples.indices().filter(exceptions::isRegular).toArray();
        List<int[]> kinds = List.of(
                pick(regular, i -> true, FIRST_EXAMPLES),
                pick(regular, i -> samples.target(i) != 0, FIRST_EXAMPLES / 3),
                pick(regular, i -> samples.target(i) == 0, FIRST_EXAMPLES / 4),
                pick(regular, this::isLopsidedOrLevel, FIRST_EXAMPLES / 8));
        IntLinkedOpenHashSet chosen = new IntLinkedOpenHashSet();
        for (int turn = 0; turn < FIRST_EXAMPLES; turn++) {
            for (int[] kind : kinds) {
                if (turn < kind.length && chosen.size() < FIRST_EXAMPLES) {
                    chosen.add(kind[turn]);
                }
            }
        }
        return chosen.toIntArray();
    }

    private boolean isLopsidedOrLevel(int index) {
        long[] point = samples.point(index);
        return point.length > 1
                && (Arrays.stream(point).anyMatch(number -> number <= 2) || Math.abs(point[0] - point[1]) <= 1);
    }

    /** The first examples, and then points that tell similar terms apart: small ones, and those near powers of two. */
    private long[][] witnesses() {
        IntLinkedOpenHashSet chosen =
                new IntLinkedOpenHashSet(examples, 0, Math.min(REGULAR_WITNESSES, examples.length));
        int[] inner = samples.indices()
                .filter(i -> Arrays.stream(samples.point(i)).allMatch(number -> number > 0))
                .toArray();
        IntPredicate isNearPower = i -> Long.bitCount(samples.size(samples.point(i)) + 1 & ~1L) == 1;
        Arrays.stream(pick(inner, isNearPower, 10)).forEach(chosen::add);
        for (int shift = 1; shift < 20 && chosen.size() < WITNESSES - 2; shift++) {
            long size = Math.max(4, samples.largestSize() >> shift % 10);
            Arrays.stream(pick(inner, i -> samples.size(samples.point(i)) <= size, 3))
                    .forEach(chosen::add);
        }
        return chosen.intStream().limit(WITNESSES).mapToObj(samples::point).toArray(long[][]::new);
    }

    private int[] pick(int[] indices, IntPredicate wanted, int most) {
        int[] kept = IntArrays.shuffle(Arrays.stream(indices).filter(wanted).toArray(), random);
        return Arrays.copyOf(kept, Math.min(most, kept.length));
    }
}
