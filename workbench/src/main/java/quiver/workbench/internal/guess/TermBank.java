package quiver.workbench.internal.guess;

import static quiver.workbench.internal.guess.Former.UNDEFINED;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.longs.Long2IntOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Variable;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Evaluator;
import quiver.workbench.internal.law.Formula;

/**
 * All small terms over some atoms, cheapest first, and then all small tests on them. Terms that agree on a few dozen
 * witness points count as one, which is what keeps the bank from exploding.
 */
final class TermBank {
    private static final int HIGHEST_COST = 24;

    /** How many candidates may be tried for each that is kept. */
    private static final int PATIENCE = 12;

    private static final int RARE = 6;

    private record Entry(@Nullable Former former, int left, int right, int cost) {}

    private final List<Atom> atoms = new ArrayList<>();
    private final List<Formula> atomFormulas = new ArrayList<>();
    private final @Nullable SelfCalls self;
    private final long[][] witnesses;
    private final Budget budget;
    private final List<Entry> entries = new ArrayList<>();
    private final List<int[]> rows = new ArrayList<>();
    private final List<IntArrayList> byCost = new ArrayList<>();
    private final LongOpenHashSet signatures = new LongOpenHashSet();
    private int[] scratch;
    private int room;
    private long triesLeft;
    private final int terms;

    /** Holds about {@code capacity} terms, and then as many tests as {@link #addTests} is asked for. */
    TermBank(
            List<Variable> variables,
            List<Atom> offered,
            Evaluator evaluator,
            @Nullable SelfCalls self,
            long[][] witnesses,
            int capacity,
            Budget budget) {
        this.self = self;
        this.witnesses = witnesses;
        this.budget = budget;
        this.scratch = new int[witnesses.length];
        allow(capacity);
        byCost.add(new IntArrayList());
        for (int cost = 1; cost <= HIGHEST_COST; cost++) {
            byCost.add(new IntArrayList());
            for (Atom atom : offered) {
                if (atom.cost() == cost) {
                    addAtom(atom, evaluator.formula(atom.expr(), variables));
                }
            }
            formAll(cost, false);
        }
        terms = entries.size();
    }

    void addTests(int capacity) {
        allow(capacity);
        triesLeft *= 2;
        signatures.clear();
        for (int cost = 1; cost <= HIGHEST_COST; cost++) {
            formAll(cost, true);
        }
    }

    /** Terms come first, and tests after them. */
    int size() {
        return entries.size();
    }

    int terms() {
        return terms;
    }

    int cost(int index) {
        return entries.get(index).cost();
    }

    /** A term's values at the witnesses. */
    int[] row(int index) {
        return rows.get(index);
    }

    boolean isConstant(int index) {
        Entry entry = entries.get(index);
        return entry.former() == null && atoms.get(entry.left()).expr() instanceof Expr.Constant;
    }

    Expr expr(int index) {
        Entry entry = entries.get(index);
        Former former = entry.former();
        if (former == null) {
            return atoms.get(entry.left()).expr();
        }
        return former.isRecursive() && self != null
                ? self.of(former, expr(entry.left()))
                : former.of(expr(entry.left()), expr(entry.right()));
    }

    /** Fills {@code values} with every entry's value at a point. */
    void evaluate(long[] point, int[] values) {
        for (int i = 0; i < entries.size(); i++) {
            Entry entry = entries.get(i);
            Former former = entry.former();
            values[i] = former == null
                    ? valueOf(atomFormulas.get(entry.left()), point)
                    : apply(former, values[entry.left()], values[entry.right()], point);
        }
    }

    /**
     * The cheapest sum or difference of two terms that equals {@code targets} on the first witnesses. The hash is
     * linear, so each term names the partner that it needs; that doubles the reach of the bank.
     */
    @Nullable
    Expr pairFor(int[] targets) {
        Long2IntOpenHashMap byHash = new Long2IntOpenHashMap(terms);
        byHash.defaultReturnValue(-1);
        for (int i = terms - 1; i >= 0; i--) {
            byHash.put(hash(rows.get(i), targets.length), i);
        }
        long wanted = hash(targets, targets.length);
        Expr best = null;
        int least = Integer.MAX_VALUE;
        for (int i = 0; i < terms; i++) {
            long own = hash(rows.get(i), targets.length);
            for (Op op : List.of(Op.ADD, Op.SUBTRACT)) {
                int partner = byHash.get(op == Op.ADD ? wanted - own : wanted + own);
                if (partner >= 0 && cost(i) + cost(partner) < least) {
                    least = cost(i) + cost(partner);
                    best = op.of(expr(partner), expr(i));
                }
            }
        }
        return best;
    }

    private void allow(int capacity) {
        room = capacity;
        triesLeft = (long) PATIENCE * capacity;
    }

    private void addAtom(Atom atom, Formula formula) {
        Arrays.setAll(scratch, w -> valueOf(formula, witnesses[w]));
        if (signatures.add(hash(scratch, scratch.length))) {
            keepTerm(new Entry(null, atoms.size(), 0, atom.cost()));
            atoms.add(atom);
            atomFormulas.add(formula);
        }
    }

    /** Cheap operands come first, so that a level that is cut short holds its most natural members. */
    private void formAll(int cost, boolean tests) {
        for (int smaller = 0; 2 * smaller < cost; smaller++) {
            for (Former former : Former.values()) {
                int larger = cost - former.cost - smaller;
                if (former.isTest() == tests && former.isUnary() == (smaller == 0) && larger >= Math.max(1, smaller)) {
                    formPairs(former, smaller, larger, cost);
                }
            }
        }
    }

    private void formPairs(Former former, int smaller, int larger, int cost) {
        IntArrayList large = byCost.get(larger);
        IntArrayList small = byCost.get(smaller);
        for (int i = 0; i < large.size() && room > 0 && triesLeft > 0; i++) {
            int a = large.getInt(i);
            if (former.isUnary()
                    && !isConstant(a)
                    && (!former.isRecursive() || (self != null && self.shrinks(former, rows.get(a), witnesses)))) {
                form(former, a, a, cost);
            }
            for (int j = 0; j < (smaller == larger ? i + 1 : small.size()); j++) {
                int b = small.getInt(j);
                if (!isConstant(a) || !isConstant(b)) {
                    form(former, a, b, cost);
                    if (!former.isCommutative()) {
                        form(former, b, a, cost);
                    }
                }
            }
        }
    }

    private void form(Former former, int left, int right, int cost) {
        if (isImplausible(left, former.dearestConstant(true)) || isImplausible(right, former.dearestConstant(false))) {
            return;
        }
        if (triesLeft-- % 1024 == 0) {
            budget.check();
        }
        int[] a = rows.get(left);
        int[] b = rows.get(right);
        int odd = 0;
        long truths = 0;
        boolean varies = false;
        for (int w = 0; w < scratch.length; w++) {
            int value = apply(former, a[w], b[w], witnesses[w]);
            // Terms that are often negative or undefined are many, and of no use.
            if (value < 0 && 4 * ++odd > scratch.length) {
                return;
            }
            scratch[w] = value;
            truths = 2 * truths + (value & 1);
            varies |= value != scratch[0];
        }
        if (!varies) {
            return;
        }
        if (!former.isTest()) {
            if (signatures.add(hash(scratch, scratch.length))) {
                keepTerm(new Entry(former, left, right, cost));
            }
        } else if (Math.min(Long.bitCount(truths), scratch.length - Long.bitCount(truths)) < RARE
                || signatures.add(truths)) {
            // The witnesses cannot tell rare tests apart, so all of those are kept.
            entries.add(new Entry(former, left, right, cost));
            room--;
        }
    }

    private boolean isImplausible(int operand, int dearestConstant) {
        return isConstant(operand) && cost(operand) > dearestConstant;
    }

    private void keepTerm(Entry entry) {
        byCost.get(entry.cost()).add(entries.size());
        entries.add(entry);
        rows.add(scratch);
        scratch = new int[scratch.length];
        room--;
    }

    private int apply(Former former, int a, int b, long[] point) {
        return former.isRecursive() && self != null ? self.apply(former, a, point) : former.apply(a, b);
    }

    private static int valueOf(Formula formula, long[] point) {
        long value = formula.atOr(point, UNDEFINED);
        return value == (int) value ? (int) value : UNDEFINED;
    }

    private static long hash(int[] row, int length) {
        long hash = 0;
        for (int w = 0; w < length; w++) {
            hash = (hash + row[w]) * 0x9E3779B97F4A7C15L;
        }
        return hash;
    }
}
