package quiver.theory.impartial.internal.classic;

import static java.math.BigInteger.ONE;
import static quiver.theory.internal.TheoryMessages.MOVES;
import static quiver.theory.internal.TheoryMessages.POSITIONS;
import static quiver.theory.internal.TheoryMessages.REASONS;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.support.internal.Text;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.lists.Numbers;
import quiver.theory.impartial.internal.rules.BuiltIn;
import quiver.theory.impartial.internal.rules.XorColumns;

/**
 * Pick bottles {@code i < j <= k}, take a bean from i, and add one each to j and k. Each bean is a game of its own,
 * whose value depends only on how many bottles follow it. Options come in the order of (i, j, k).
 */
public final class Splitting implements BuiltIn<List<BigInteger>> {
    private static final int MOST_BOTTLES = 1000;

    @Override
    public String name() {
        return "splitting";
    }

    @Override
    public List<List<BigInteger>> parse(Words words) {
        if (words.size() > MOST_BOTTLES) {
            throw POSITIONS.pastLimit("limit.bottles", Text.grouped(MOST_BOTTLES));
        }
        return List.of(words.require(1, MOST_BOTTLES, POSITIONS.say("expected.bottles"))
                .numbers());
    }

    @Override
    public String format(List<BigInteger> beans) {
        return Numbers.join(beans);
    }

    @Override
    public Iterable<List<List<BigInteger>>> options(List<BigInteger> beans) {
        return moves(beans, (i, j, k) -> true);
    }

    private interface Triples {
        boolean has(int i, int j, int k);
    }

    private static Iterable<List<List<BigInteger>>> moves(List<BigInteger> beans, Triples wanted) {
        int bottles = beans.size();
        return Lazy.flatMap(
                Lazy.filter(Lazy.indices(0, bottles), i -> beans.get(i).signum() > 0),
                i -> Lazy.flatMap(
                        Lazy.indices(i + 1, bottles),
                        j -> Lazy.map(
                                Lazy.filter(Lazy.indices(j, bottles), k -> wanted.has(i, j, k)),
                                k -> List.of(Numbers.add(
                                        Numbers.add(Numbers.add(beans, i, ONE.negate()), j, ONE), k, ONE)))));
    }

    /** The value of one bean in each bottle. */
    private static int[] beanValues(int bottles) {
        int[] values = new int[bottles];
        BitSet reachable = new BitSet();
        for (int bottle = bottles - 1; bottle >= 0; bottle--) {
            values[bottle] = reachable.nextClearBit(0);
            for (int other = bottle; other < bottles; other++) {
                reachable.set(values[bottle] ^ values[other]);
            }
        }
        return values;
    }

    private static int[] oddBottles(List<BigInteger> beans, Budget budget) {
        return IntStream.range(0, beans.size())
                .filter(bottle -> {
                    budget.check();
                    return beans.get(bottle).testBit(0);
                })
                .toArray();
    }

    private static NimValue value(List<BigInteger> beans, Budget budget) {
        int[] values = beanValues(beans.size());
        return NimValue.of(IntStream.of(oddBottles(beans, budget)).reduce(0, (xor, bottle) -> xor ^ values[bottle]));
    }

    @Override
    public Optional<NimValue> nimValue(List<BigInteger> beans, Budget budget) {
        return Optional.of(value(beans, budget));
    }

    @Override
    public Optional<Iterable<List<List<BigInteger>>>> optionsOfValue(
            List<BigInteger> beans, NimValue value, Budget budget) {
        int[] values = beanValues(beans.size());
        int change = value(beans, budget).plus(value).asInt();
        boolean inRange = change >= 0 && change <= 2 * Integer.highestOneBit(values[0]);
        return Optional.of(
                inRange ? moves(beans, (i, j, k) -> (values[i] ^ values[j] ^ values[k]) == change) : List.of());
    }

    @Override
    public double leastPositions(List<BigInteger> beans) {
        double positions = 1;
        for (int bottle = 0; bottle < beans.size() - 1; bottle++) {
            positions *= beans.get(bottle).doubleValue() + 1;
        }
        return positions;
    }

    @Override
    public Message describe(int index, List<BigInteger> beans, List<List<BigInteger>> option) {
        List<BigInteger> after = option.get(0);
        int[] changed = IntStream.range(0, beans.size())
                .filter(bottle -> !beans.get(bottle).equals(after.get(bottle)))
                .toArray();
        return MOVES.say("split.bean", changed[0], changed[1], changed[changed.length - 1]);
    }

    @Override
    public List<Message> explain(List<BigInteger> beans, boolean alone, Budget budget) {
        int[] values = beanValues(beans.size());
        int[] odd = oddBottles(beans, budget);
        XorColumns.Builder columns = new XorColumns.Builder();
        for (int bottle : odd) {
            columns.add(REASONS.say("splitting.bottle", bottle), NimValue.of(values[bottle]));
        }
        return List.of(REASONS.say("splitting.beans"), columns.build(odd.length, value(beans, budget)));
    }
}
