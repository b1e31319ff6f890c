package quiver.theory.impartial.internal.solve;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.Theorems;

/**
 * The Sprague-Grundy values of one game under normal play: a part's value is the mex of its options' values, and an
 * option's value is the xor of its parts'. It takes what a closed form knows, searches the rest depth first on a stack
 * of its own, and hands any part that can reach a cycle to a {@link SumGraph}.
 */
final class GeneralSolver<P> {
    private static final int UNKNOWN = -1;
    private static final int ON_STACK = -2;

    /** Deeper than this, a frame lets go of its list of options while it waits, or a long game would hold them all. */
    private static final int DEEPEST_LIST_KEPT = 1000;

    private final Ruleset<P> rules;
    private final Theorems<P> theorems;
    private final Budget budget;
    private final SearchLimits limits;
    private @Nullable Object2IntOpenHashMap<P> searched;
    private @Nullable SumGraph<P> cycles;

    GeneralSolver(Ruleset<P> rules, Budget budget) {
        this.rules = rules;
        this.theorems = Theorems.of(rules);
        this.budget = budget;
        this.limits = new SearchLimits(budget);
    }

    NimValue value(P part) {
        NimValue value = acyclicValue(part);
        return value != null ? value : graphWith(List.of(part)).value(List.of(part));
    }

    NimValue valueOfSum(List<P> parts) {
        NimValue sum = NimValue.ZERO;
        for (P part : parts) {
            sum = sum.plus(value(part));
        }
        return sum;
    }

    Iterable<List<P>> optionsOfValue(P part, NimValue value) {
        Optional<Iterable<List<P>>> known = theorems.optionsOfValue(part, value, budget);
        return known.isPresent()
                ? known.get()
                : Lazy.filter(rules.options(part), option -> {
                    limits.step();
                    return valueOfSum(option).equals(value);
                });
    }

    /** The measure of progress where play can cycle, and 0 where it cannot. The parts must have been valued. */
    long counter(List<P> parts) {
        OptionalLong known = parts.isEmpty() ? OptionalLong.empty() : theorems.counter(parts.get(0));
        if (known.isPresent()) {
            return known.getAsLong();
        }
        if (cycles == null || parts.stream().allMatch(part -> acyclicValue(part) != null)) {
            return 0;
        }
        return graphWith(parts).counter(parts);
    }

    /** The value from the closed form or a plain search; null if that meets a cycle. */
    @Nullable
    NimValue acyclicValue(P part) {
        NimValue known = known(part);
        if (known != null || cycles != null && cycles.reachesCycle(List.of(part))) {
            return known;
        }
        return search(part);
    }

    private SumGraph<P> graphWith(List<P> parts) {
        if (cycles == null) {
            cycles = new SumGraph<>(rules, false, limits);
        }
        cycles.add(parts);
        return cycles;
    }

    /** Explores many positions that may cycle, so that they are labelled together and not one by one. */
    void expectCycles(Iterable<List<P>> positions) {
        for (List<P> parts : positions) {
            parts.forEach(part -> graphWith(List.of(part)));
        }
    }

    private @Nullable NimValue known(P part) {
        Optional<NimValue> closedForm = theorems.nimValue(part, budget);
        if (closedForm.isPresent()) {
            return closedForm.get();
        }
        int value = searched == null ? UNKNOWN : searched.getInt(part);
        return value >= 0 ? NimValue.of(value) : null;
    }

    private @Nullable NimValue search(P root) {
        if (searched == null) {
            searched = new Object2IntOpenHashMap<>();
            searched.defaultReturnValue(UNKNOWN);
        }
        Object2IntOpenHashMap<P> values = searched;
        ArrayDeque<Frame> stack = new ArrayDeque<>();
        IntArrayList reached = new IntArrayList();
        try {
            for (P next = root; next != null; ) {
                if (values.getInt(next) == ON_STACK) {
                    return null;
                }
                limits.requirePositions(values.size() + 1);
                stack.push(new Frame(next, reached.size()));
                values.put(next, ON_STACK);
                next = null;
                while (next == null && !stack.isEmpty()) {
                    next = stack.element().advance(reached, stack.size());
                    if (next == null) {
                        Frame done = stack.pop();
                        values.put(done.part, popMex(reached, done.firstReached));
                    }
                }
            }
            return NimValue.of(values.getInt(root));
        } finally {
            stack.forEach(frame -> values.removeInt(frame.part));
        }
    }

    private static int popMex(IntArrayList reached, int first) {
        int count = reached.size() - first;
        BitSet seen = new BitSet();
        for (int i = first; i < reached.size(); i++) {
            int value = reached.getInt(i);
            if (value >= 0 && value < count) {
                seen.set(value);
            }
        }
        reached.size(first);
        return seen.nextClearBit(0);
    }

    /** A part whose options are being valued. */
    private final class Frame {
        private final P part;
        private final int firstReached;
        private @Nullable Iterator<List<P>> options;
        private boolean isListed;
        private @Nullable List<P> waiting;

        Frame(P part, int firstReached) {
            this.part = part;
            this.firstReached = firstReached;
        }

        /** Adds options' values to {@code reached}. Returns a part that must be valued first, or null when done. */
        @Nullable
        P advance(IntArrayList reached, int depth) {
            Iterator<List<P>> rest = options != null ? options : open(reached.size() - firstReached);
            while (waiting != null || rest.hasNext()) {
                List<P> option = waiting != null ? waiting : rest.next();
                waiting = null;
                limits.step();
                NimValue sum = NimValue.ZERO;
                for (int i = 0; i < option.size(); i++) {
                    NimValue value = known(option.get(i));
                    if (value == null) {
                        boolean letGo = isListed && depth > DEEPEST_LIST_KEPT;
                        options = letGo ? null : rest;
                        waiting = letGo ? null : option;
                        return option.get(i);
                    }
                    sum = sum.plus(value);
                }
                reached.add(sum.asInt());
                limits.requireMoves(reached.size());
            }
            return null;
        }

        private Iterator<List<P>> open(int alreadyValued) {
            Iterable<List<P>> all = rules.options(part);
            isListed = all instanceof List;
            return all instanceof List<List<P>> list ? list.listIterator(alreadyValued) : all.iterator();
        }
    }
}
