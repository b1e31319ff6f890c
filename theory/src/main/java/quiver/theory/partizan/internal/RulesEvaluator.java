package quiver.theory.partizan.internal;

import static quiver.theory.internal.TheoryMessages.PARTIZAN;

import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.objects.Object2IntOpenHashMap;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.theory.partizan.PartizanRules;

/** Finds the values of positions depth first, on a stack of its own, so that a game may be of any length. */
public final class RulesEvaluator<P> {
    private static final int UNSEEN = -1;
    private static final int OPEN = -2;

    /** Estimates, since positions are the caller's objects. */
    private static final long BYTES_PER_POSITION = 128;

    private static final long BYTES_PER_VISIT = 512;
    private static final int STEPS_BETWEEN_CHECKS = 1 << 12;

    private final PartizanRules<P> rules;
    private final ValueStore store;
    private final Object2IntOpenHashMap<P> values = new Object2IntOpenHashMap<>();
    private final Deque<Visit> path = new ArrayDeque<>();
    private int steps;

    public RulesEvaluator(PartizanRules<P> rules, ValueStore store) {
        this.rules = rules;
        this.store = store;
        values.defaultReturnValue(UNSEEN);
    }

    /** The handle of a position's value. */
    public int evaluate(P position) {
        int sum = ValueStore.ZERO;
        for (P part : rules.parts(position)) {
            valueOrVisit(part);
            while (!path.isEmpty()) {
                checkBudget();
                path.element().advance();
            }
            sum = store.plus(sum, values.getInt(part));
        }
        return sum;
    }

    private int valueOrVisit(P part) {
        int value = values.getInt(part);
        if (value == OPEN) {
            throw PARTIZAN.badInput("endless", Text.quote(String.valueOf(part)));
        }
        if (value == UNSEEN) {
            values.put(part, OPEN);
            path.push(new Visit(part));
        }
        return value;
    }

    private void checkBudget() {
        if (++steps % STEPS_BETWEEN_CHECKS == 0) {
            Budget budget = store.budget;
            budget.check();
            budget.requireMemory(
                    values.size() * BYTES_PER_POSITION + path.size() * BYTES_PER_VISIT,
                    PARTIZAN.say("table.positions"));
            budget.progress().report("positions", values.size(), 0);
        }
    }

    private final class Visit {
        private final P position;
        private final IntArrayList[] options = {new IntArrayList(), new IntArrayList()};
        private int side = Mover.LEFT;
        private Iterator<P> moves;
        private List<P> parts = List.of();
        private int partsAdded;

        Visit(P position) {
            this.position = position;
            this.moves = rules.leftOptions(position).iterator();
        }

        /** Adds one part to the current option, or starts the next option, or ends the visit. */
        void advance() {
            IntArrayList found = options[side];
            if (partsAdded < parts.size()) {
                int value = valueOrVisit(parts.get(partsAdded));
                if (value != UNSEEN) {
                    found.push(store.plus(found.popInt(), value));
                    partsAdded++;
                }
            } else if (moves.hasNext()) {
                parts = rules.parts(moves.next());
                partsAdded = 0;
                found.push(ValueStore.ZERO);
            } else if (side == Mover.LEFT) {
                side = Mover.RIGHT;
                moves = rules.rightOptions(position).iterator();
            } else {
                values.put(position, store.make(options[Mover.LEFT].toIntArray(), found.toIntArray()));
                path.pop();
            }
        }
    }
}
