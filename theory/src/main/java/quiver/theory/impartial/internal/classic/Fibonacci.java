package quiver.theory.impartial.internal.classic;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static quiver.theory.internal.TheoryMessages.MOVES;
import static quiver.theory.internal.TheoryMessages.POSITIONS;
import static quiver.theory.internal.TheoryMessages.REASONS;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.Grid;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Tabulated;
import quiver.theory.impartial.ValueTable;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.rules.OutcomeTheorem;
import quiver.theory.impartial.internal.text.Brief;

/**
 * Fibonacci Nim: a part is a heap and a limit, and each take sets the next limit to twice itself. Whinihan: the player
 * to move wins exactly when the limit allows the smallest term of the heap's Zeckendorf sum.
 */
public final class Fibonacci implements OutcomeTheorem<Pair>, Tabulated<Pair> {
    private static final BigInteger CHEAP_HEAP = BigInteger.valueOf(10_000);
    private static final int LARGEST_TABLED_HEAP = 100_000;
    private static final int MOST_TERMS_SHOWN = 30;

    private volatile FibonacciTable table = FibonacciTable.EMPTY;
    private volatile Zeckendorf lastSum = new Zeckendorf(ZERO, new BitSet());

    @Override
    public String name() {
        return "fibonacci";
    }

    @Override
    public List<String> parameters() {
        return List.of("n");
    }

    @Override
    public List<Pair> parse(Words words) {
        BigInteger heap =
                words.require(1, 2, POSITIONS.say("expected.fibonacci")).number(0);
        return List.of(new Pair(
                heap, words.size() == 2 ? words.number(1) : heap.subtract(ONE).max(ZERO)));
    }

    @Override
    public Iterable<List<Pair>> options(Pair part) {
        return Lazy.map(Lazy.range(ONE, part.smaller()), take -> after(part, take));
    }

    private static List<Pair> after(Pair part, BigInteger take) {
        return List.of(new Pair(part.first().subtract(take), take.shiftLeft(1)));
    }

    @Override
    public boolean isCheap(Pair part) {
        return part.first().compareTo(CHEAP_HEAP) <= 0;
    }

    @Override
    public boolean isLost(Pair part, Budget budget) {
        return part.first().signum() == 0
                || sumOf(part, budget).terms(budget).iterator().next().compareTo(part.second()) > 0;
    }

    /** A winning take is a tail of the sum that is less than half of the term above it. */
    @Override
    public Iterable<List<Pair>> lostOptions(Pair part, Budget budget) {
        return Lazy.from(() -> new Lazy.Source<>() {
            private final Iterator<BigInteger> terms =
                    sumOf(part, budget).terms(budget).iterator();
            private BigInteger take = terms.hasNext() ? terms.next() : ZERO;

            @Override
            public @Nullable List<Pair> next() {
                while (take.signum() > 0 && take.compareTo(part.second()) <= 0) {
                    BigInteger tail = take;
                    BigInteger above = terms.hasNext() ? terms.next() : null;
                    take = above == null ? ZERO : tail.add(above);
                    if (above == null || above.compareTo(tail.shiftLeft(1)) > 0) {
                        return after(part, tail);
                    }
                }
                return null;
            }
        });
    }

    private Zeckendorf sumOf(Pair part, Budget budget) {
        Zeckendorf sum = lastSum;
        if (!sum.number().equals(part.first())) {
            sum = Zeckendorf.of(part.first(), budget);
            lastSum = sum;
        }
        return sum;
    }

    @Override
    public Optional<NimValue> nimValue(Pair part, Budget budget) {
        return Optional.of(NimValue.of(tableFor(part.first(), budget)
                .get(part.first().intValue(), part.smaller().intValue())));
    }

    @Override
    public Optional<ValueTable> table(Grid grid, Budget budget) {
        FibonacciTable known = tableFor(BigInteger.valueOf(grid.last()), budget);
        return Optional.of(ValueTable.of(grid, heap -> known.get(heap, heap - 1)));
    }

    private FibonacciTable tableFor(BigInteger heap, Budget budget) {
        if (heap.compareTo(BigInteger.valueOf(LARGEST_TABLED_HEAP)) > 0) {
            throw POSITIONS.pastLimit("limit.fibonacci", Brief.of(heap), Text.grouped(LARGEST_TABLED_HEAP));
        }
        FibonacciTable known = table;
        if (known.steps().length <= heap.intValue()) {
            known = FibonacciTable.compute(Math.max(heap.intValue() + 1, known.steps().length * 5 / 4), budget);
            table = known;
        }
        return known;
    }

    @Override
    public double leastPositions(Pair part) {
        return part.second().signum() == 0 ? 1 : Math.pow(part.first().doubleValue(), 2) / 12;
    }

    @Override
    public Message describe(int index, Pair part, List<Pair> option) {
        Pair left = option.get(0);
        return MOVES.say(
                "take.limited", part.first().subtract(left.first()), part.first(), left.first(), left.second());
    }

    @Override
    public List<Message> explain(Pair part, boolean alone, Budget budget) {
        if (!alone || part.first().signum() == 0) {
            return List.of();
        }
        ArrayDeque<String> shown = new ArrayDeque<>();
        Iterator<BigInteger> terms = sumOf(part, budget).terms(budget).iterator();
        while (terms.hasNext() && shown.size() < MOST_TERMS_SHOWN) {
            shown.push(Brief.of(terms.next()));
        }
        if (terms.hasNext()) {
            shown.push("...");
        }

        String limit = Brief.of(part.second());
        Message sum = REASONS.say("fibonacci.sum", Brief.of(part.first()), String.join(" + ", shown));
        Message take = REASONS.say(isLost(part, budget) ? "fibonacci.lost" : "fibonacci.won", shown.getLast(), limit);
        return List.of(sum, take);
    }

    /** The next limit follows from the take, so only the heap need be typed. */
    @Override
    public Optional<List<Pair>> findOption(Pair part, List<Pair> typed) {
        BigInteger take = typed.size() == 1 ? part.first().subtract(typed.get(0).first()) : ZERO;
        boolean legal = take.signum() > 0 && take.compareTo(part.second()) <= 0;
        return legal ? Optional.of(after(part, take)) : Optional.empty();
    }
}
