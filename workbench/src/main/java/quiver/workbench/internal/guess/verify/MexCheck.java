package quiver.workbench.internal.guess.verify;

import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import quiver.theory.impartial.internal.lists.Numbers;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Expr.Apply;
import quiver.workbench.internal.expr.Op;
import quiver.workbench.internal.law.Formula;
import quiver.workbench.internal.law.Law;
import quiver.workbench.internal.law.LawEvaluator;
import quiver.workbench.internal.rules.interpret.Interpreter;
import quiver.workbench.internal.rules.interpret.Interpreter.Listing;
import quiver.workbench.internal.rules.interpret.Watcher;
import quiver.workbench.internal.rules.model.RuleFile;
import quiver.workbench.internal.rules.model.State;

/**
 * Holds a law against a rule file at one position: its value must be the mex of its own values for the options. Where
 * the options are too many to value, a spread of them must at least differ. The work for one position is bounded.
 */
final class MexCheck {
    private static final int UNKNOWN = -1;
    private static final int LONGEST_WHOLE_RANGE = 300;
    private static final int STEPS_FOR_LISTING = 4000;
    private static final int WORK_A_POSITION = 3000;

    /** A law's square roots are often of numbers past 64 bits. */
    private static final int WORK_A_ROOT = 60;

    /** The law speaks only of valid input. Any other position is valued by its own options, if they are few. */
    private static final int DEEPEST_DETOUR = 3;

    private static final int MOST_OPTIONS_OF_A_DETOUR = 8;

    private final LawDomain domain;
    private final boolean givesValues;
    private final LawEvaluator evaluator;
    private final Formula formula;
    private final Interpreter rules;
    private final long workAValue;
    private long work;

    MexCheck(LawDomain domain, RuleFile file, Law law, LawEvaluator evaluator) {
        this.domain = domain;
        this.givesValues = law.givesValues();
        this.evaluator = evaluator;
        this.formula = evaluator.formula(law.body(), law.variables());
        this.rules = new Interpreter(file, LONGEST_WHOLE_RANGE, STEPS_FOR_LISTING);
        this.workAValue = law.parts().mapToLong(MexCheck::workOf).sum() + 1;
    }

    private static long workOf(Expr part) {
        if (part.is(Op.ISQRT)) {
            return WORK_A_ROOT;
        }
        return part instanceof Apply apply ? 1 + apply.op().effortAt(Law.LARGEST_INPUT) : 0;
    }

    boolean contradicts(long[] point, long claimed) {
        List<State> position = startAt(point).orElse(null);
        if (position == null) {
            return false;
        }
        work = -evaluator.work();
        LongOpenHashSet reached = valuesOf(optionsOf(position), new StartInverse(point, position, this::startAt), 0);
        if (!givesValues && reached.contains(0)) {
            return claimed == 0;
        }
        if (reached.contains(UNKNOWN)) {
            return givesValues && reached.contains(claimed);
        }
        return mex(reached) != (givesValues ? claimed : Long.signum(claimed));
    }

    private Optional<List<State>> startAt(long[] point) {
        return rules.start(domain.variant().arguments(point), Watcher.NONE);
    }

    private Listing optionsOf(List<State> position) {
        List<List<State>> options = new ArrayList<>();
        boolean isComplete = true;
        for (int i = 0; i < position.size(); i++) {
            Listing listing = rules.options(position.get(i), Watcher.NONE);
            isComplete &= listing.isComplete();
            for (List<State> option : listing.options()) {
                options.add(position.size() == 1 ? option : Numbers.splice(position, i, option));
            }
        }
        return new Listing(options, isComplete);
    }

    /** Holds {@link #UNKNOWN} unless every option has been valued. */
    private LongOpenHashSet valuesOf(Listing listing, StartInverse inputs, int depth) {
        List<List<State>> options = listing.options();
        LongOpenHashSet values = new LongOpenHashSet();
        int stride = 1 + (int) (options.size() * workAValue / WORK_A_POSITION);
        if (stride > 1 || !listing.isComplete()) {
            values.add(UNKNOWN);
        }
        for (int i = 0; i < options.size(); i += stride) {
            values.add(valueOf(
                    options.get(i), inputs, options.size() <= MOST_OPTIONS_OF_A_DETOUR ? depth : DEEPEST_DETOUR));
        }
        return values;
    }

    private long valueOf(List<State> position, StartInverse inputs, int depth) {
        if (work + evaluator.work() > 2 * WORK_A_POSITION) {
            return UNKNOWN;
        }
        work += workAValue;
        long[] point = inputs.of(position).orElse(null);
        if (point != null && domain.contains(point)) {
            return Math.max(UNKNOWN, formula.atOr(point, UNKNOWN));
        }
        if (givesValues && position.size() != 1) {
            long xor = 0;
            for (int i = 0; i < position.size() && xor != UNKNOWN; i++) {
                long value = valueOf(List.of(position.get(i)), inputs, depth);
                xor = value == UNKNOWN ? UNKNOWN : xor ^ value;
            }
            return xor;
        }
        if (depth == DEEPEST_DETOUR) {
            return UNKNOWN;
        }
        Listing listing = optionsOf(position);
        work += WORK_A_POSITION / 100 + listing.options().size();
        LongOpenHashSet reached = valuesOf(listing, inputs, depth + 1);
        return reached.contains(UNKNOWN) && (givesValues || !reached.contains(0)) ? UNKNOWN : mex(reached);
    }

    /** For a law of winners, 1 for any win. */
    private long mex(LongOpenHashSet values) {
        long mex = 0;
        while (values.contains(mex)) {
            mex++;
        }
        return givesValues ? mex : mex > 0 || (domain.variant().isMisere() && values.isEmpty()) ? 1 : 0;
    }
}
