package quiver.theory.impartial.heap;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.internal.Periodic;
import quiver.theory.impartial.internal.heap.HeapTable;
import quiver.theory.impartial.internal.heap.OctalGame;
import quiver.theory.impartial.internal.heap.Subtraction;
import quiver.theory.impartial.internal.text.Wording;

/**
 * The nim values of heaps 0, 1, 2... of one built-in game. It is a handle on the table that the rules themselves keep,
 * so whatever is computed or loaded here also serves a {@link quiver.theory.impartial.Solver} on the same rules.
 */
public final class HeapSequence {
    private final Periodic rules;
    private final @Nullable HeapTable table;

    private HeapSequence(Periodic rules) {
        this.rules = rules;
        this.table = rules.periodByFormula().isPresent() ? null : rules.tabled().values();
    }

    /** Present for octal games, Grundy's game, and subtraction, bash, row and ring. */
    public static Optional<HeapSequence> of(Ruleset<?> rules) {
        return rules instanceof Periodic periodic ? Optional.of(new HeapSequence(periodic)) : Optional.empty();
    }

    /** False where the values follow a formula, and there is nothing to compute or save. */
    public boolean keepsTable() {
        return table != null;
    }

    /** Continues from {@code file} if it exists. From now on, saves to it this often, and whenever work stops. */
    public void useCheckpoint(Path file, Duration interval) {
        if (table == null) {
            throw new BadInputException("this game's values follow a formula, so there is nothing to save");
        }
        table.useCheckpoint(file, interval);
    }

    /** How many values, from heap 0 on, have been computed. Values that follow from a period are not. */
    public long computed() {
        return table == null ? 0 : table.size();
    }

    /** False for Grundy's game, where no theorem turns a repetition into a proof. */
    public boolean hasPeriodTheorem() {
        return table == null || table.hasPeriodTheorem();
    }

    /** What proves this game's periods, in a few English words. */
    public String theorem() {
        return theorem(Locale.ENGLISH);
    }

    /** The same, in Chinese if that is the locale's language. */
    public String theorem(Locale locale) {
        boolean chinese = Wording.isChinese(locale);
        if (table == null) {
            return chinese ? "这个游戏的公式" : "the game's formula";
        }
        if (rules instanceof Subtraction) {
            return chinese ? "有一段值重复出现，其长度达到最大的取子数" : "a repeated stretch as long as the largest take";
        }
        return chinese ? "Guy-Smith 定理" : "the Guy-Smith theorem";
    }

    /** Computes values until they prove a period, heap {@code last} is reached, or the budget is spent. */
    public Optional<Period> findPeriod(long last, Budget budget) {
        if (table == null) {
            return rules.periodByFormula().map(formula -> new Period(formula.preperiod(), formula.length()));
        }
        table.reach(last, budget);
        return table.provePeriod()
                .map(period -> new Period(BigInteger.valueOf(period.start()), BigInteger.valueOf(period.length())));
    }

    /** The rare heaps from 1 to {@code last}, listing at most {@code mostListed}; only for octal games that split heaps. */
    public Optional<RareHeaps> rareHeaps(int last, int mostListed, Budget budget) {
        if (!(rules instanceof OctalGame game)) {
            return Optional.empty();
        }
        return game.sparseSpace(last, budget).map(space -> RareHeaps.of(game.values(), space, last, mostListed));
    }
}
