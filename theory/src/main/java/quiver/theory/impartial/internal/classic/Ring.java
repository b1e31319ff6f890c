package quiver.theory.impartial.internal.classic;

import static java.math.BigInteger.ONE;
import static quiver.theory.internal.TheoryMessages.MOVES;
import static quiver.theory.internal.TheoryMessages.POSITIONS;
import static quiver.theory.internal.TheoryMessages.REASONS;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.heap.Periodic;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.OutcomeTheorem;
import quiver.theory.impartial.internal.text.Brief;

/**
 * Take 1 to K adjacent stones from a ring, which leaves a {@link Row}. For K of at least 2 every row is won, so a ring
 * that cannot be taken whole is lost.
 */
public final class Ring implements OutcomeTheorem<Ring.Stones>, Tabulated<Ring.Stones>, Periodic {
    /** A ring, or a row that is left of one. */
    record Stones(BigInteger count, boolean isRing) {
        @Override
        public String toString() {
            return count.toString();
        }
    }

    private final Row row;
    private final BigInteger most;

    public Ring(String most) {
        this.row = new Row(most);
        this.most = row.most;
    }

    @Override
    public String name() {
        return "ring:" + most;
    }

    @Override
    public String nameOf(Stones stones) {
        return stones.isRing ? name() : row.name();
    }

    @Override
    public List<String> parameters() {
        return row.parameters();
    }

    @Override
    public boolean listsParts() {
        return true;
    }

    @Override
    public List<Stones> parse(Words words) {
        return words.require(1, Integer.MAX_VALUE, POSITIONS.say("expected.rings")).numbers().stream()
                .map(count -> new Stones(count, true))
                .toList();
    }

    @Override
    public Iterable<List<Stones>> options(Stones stones) {
        return asRows(stones.isRing ? opened(stones) : row.options(stones.count));
    }

    private Iterable<List<BigInteger>> opened(Stones ring) {
        return Lazy.map(Lazy.range(ONE, most.min(ring.count)), take -> List.of(ring.count.subtract(take)));
    }

    private static Iterable<List<Stones>> asRows(Iterable<List<BigInteger>> options) {
        return Lazy.map(options, Ring::broken);
    }

    private static List<Stones> broken(List<BigInteger> rows) {
        return rows.stream().map(count -> new Stones(count, false)).toList();
    }

    private boolean fitsOneMove(Stones stones) {
        return stones.count.compareTo(most) <= 0;
    }

    @Override
    public boolean isCheap(Stones stones) {
        return row.isCheap(stones.count);
    }

    @Override
    public boolean isLost(Stones stones, Budget budget) {
        return stones.isRing && !most.equals(ONE) && !fitsOneMove(stones) || row.isLost(stones.count, budget);
    }

    @Override
    public Iterable<List<Stones>> lostOptions(Stones stones, Budget budget) {
        return asRows(
                stones.isRing
                        ? ringOptionsOfValue(stones, NimValue.ZERO, Budget.standard())
                        : row.lostOptions(stones.count, budget));
    }

    @Override
    public boolean findsEveryOption(Stones stones) {
        return stones.isRing || row.findsEveryOption(stones.count);
    }

    @Override
    public Optional<NimValue> nimValue(Stones stones, Budget budget) {
        return isLost(stones, budget) ? Optional.of(NimValue.ZERO) : row.nimValue(stones.count, budget);
    }

    @Override
    public Optional<Iterable<List<Stones>>> optionsOfValue(Stones stones, NimValue value, Budget budget) {
        return Optional.of(asRows(
                stones.isRing
                        ? ringOptionsOfValue(stones, value, budget)
                        : row.optionsOfValue(stones.count, value, budget).orElseThrow()));
    }

    private Iterable<List<BigInteger>> ringOptionsOfValue(Stones ring, NimValue value, Budget budget) {
        if (fitsOneMove(ring)) {
            return value.toBigInteger().compareTo(ring.count) < 0 ? List.of(List.of(value.toBigInteger())) : List.of();
        }
        if (value.isZero() && !most.equals(ONE)) {
            return List.of();
        }
        return Lazy.filter(
                opened(ring),
                option -> row.nimValue(option.get(0), budget).orElseThrow().equals(value));
    }

    @Override
    public double leastPositions(Stones stones) {
        return row.leastPositions(stones.count);
    }

    @Override
    public Message describe(int index, Stones stones, List<Stones> option) {
        List<BigInteger> rows = option.stream().map(Stones::count).toList();
        return stones.isRing
                ? MOVES.say("break.ring", index + 1, stones.count.subtract(rows.get(0)), rows.get(0))
                : row.describe(index, stones.count, rows);
    }

    @Override
    public List<Message> explain(Stones stones, boolean alone, Budget budget) {
        if (!stones.isRing || most.equals(ONE)) {
            return row.explain(stones.count, alone, budget);
        }
        if (stones.count.signum() == 0) {
            return List.of();
        }
        return List.of(
                fitsOneMove(stones)
                        ? REASONS.say("take.all", Brief.of(stones.count))
                        : REASONS.say("ring.mirror", Brief.of(stones.count), Brief.of(most)));
    }

    @Override
    public Message rule() {
        return row.rule();
    }

    @Override
    public Optional<List<Stones>> findOption(Stones stones, List<Stones> typed) {
        return row.findOption(stones.count, typed.stream().map(Stones::count).toList())
                .filter(rows -> !stones.isRing || rows.size() == 1)
                .map(Ring::broken);
    }

    @Override
    public Optional<Formula> periodByFormula() {
        return most.equals(ONE) ? row.periodByFormula() : Optional.of(new Formula(most.add(ONE), ONE));
    }
}
