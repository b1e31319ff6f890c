package quiver.theory.impartial.internal.classic;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.TWO;
import static java.math.BigInteger.ZERO;
import static quiver.theory.internal.TheoryMessages.MOVES;
import static quiver.theory.internal.TheoryMessages.POSITIONS;
import static quiver.theory.internal.TheoryMessages.REASONS;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
import quiver.theory.impartial.internal.rules.Tame;
import quiver.theory.impartial.internal.text.Brief;

/**
 * Take from one of two heaps, or the same amount from both. Wythoff: the lost positions are the golden pairs
 * (floor(k phi), floor(k phi) + k). No formula is known for the other values.
 */
public final class Wythoff implements OutcomeTheorem<Pair>, Tame<Pair>, Tabulated<Pair> {
    private static final int CHEAP_CELLS = 1_100_000;
    private static final int TABLES_KEPT = 4;
    private static final int MOST_CELLS = 101_000_000;

    /** The fickle positions of value 0, and of value 1. */
    private static final List<List<Pair>> FICKLE = List.of(
            List.of(new Pair(ZERO, ZERO), new Pair(ONE, TWO), new Pair(TWO, ONE)),
            List.of(new Pair(ZERO, ONE), new Pair(ONE, ZERO), new Pair(TWO, TWO)));

    /** The latest tables. One that covered both a long thin position and a square one would be far larger than both. */
    private final ArrayDeque<WythoffTable> tables = new ArrayDeque<>();

    @Override
    public String name() {
        return "wythoff";
    }

    @Override
    public List<String> parameters() {
        return List.of("a", "b");
    }

    @Override
    public List<Pair> parse(Words words) {
        words.require(2, 2, POSITIONS.say("expected.wythoff"));
        return List.of(new Pair(words.number(0), words.number(1)));
    }

    @Override
    public Iterable<List<Pair>> options(Pair heaps) {
        BigInteger a = heaps.first();
        BigInteger b = heaps.second();
        Iterable<Pair> fromOne = Lazy.concat(
                Lazy.map(Lazy.range(ONE, a), take -> new Pair(a.subtract(take), b)),
                Lazy.map(Lazy.range(ONE, b), take -> new Pair(a, b.subtract(take))));
        Iterable<Pair> fromBoth =
                Lazy.map(Lazy.range(ONE, heaps.smaller()), take -> new Pair(a.subtract(take), b.subtract(take)));
        return Lazy.map(Lazy.concat(fromOne, fromBoth), List::of);
    }

    private static boolean isMove(Pair from, Pair to) {
        BigInteger fromFirst = from.first().subtract(to.first());
        BigInteger fromSecond = from.second().subtract(to.second());
        return fromFirst.min(fromSecond).signum() == 0
                ? !from.equals(to)
                : fromFirst.signum() > 0 && fromFirst.equals(fromSecond);
    }

    @Override
    public boolean isCheap(Pair heaps) {
        return leastPositions(heaps) <= CHEAP_CELLS;
    }

    @Override
    public boolean isLost(Pair heaps, Budget budget) {
        return GoldenRatio.floorTimes(heaps.larger().subtract(heaps.smaller())).equals(heaps.smaller());
    }

    @Override
    public Iterable<List<Pair>> lostOptions(Pair heaps, Budget budget) {
        BigInteger a = heaps.first();
        BigInteger b = heaps.second();
        BigInteger fromBoth =
                heaps.smaller().subtract(GoldenRatio.floorTimes(a.subtract(b).abs()));
        Pair bothSmaller = new Pair(a.subtract(fromBoth), b.subtract(fromBoth));
        return legal(
                heaps, List.of(new Pair(GoldenRatio.partner(b), b), new Pair(a, GoldenRatio.partner(a)), bothSmaller));
    }

    private static List<List<Pair>> legal(Pair heaps, List<Pair> candidates) {
        List<List<Pair>> options = new ArrayList<>();
        for (Pair candidate : candidates) {
            if (isMove(heaps, candidate)) {
                options.add(List.of(candidate));
            }
        }
        return options;
    }

    @Override
    public Optional<NimValue> nimValue(Pair heaps, Budget budget) {
        WythoffTable known = tableFor(heaps, budget);
        return Optional.of(
                NimValue.of(known.get(heaps.first().intValue(), heaps.second().intValue())));
    }

    @Override
    public Optional<ValueTable> table(Grid grid, Budget budget) {
        long[] corner = grid.arguments(grid.cells() - 1);
        WythoffTable known = tableFor(new Pair(BigInteger.valueOf(corner[0]), BigInteger.valueOf(corner[1])), budget);
        int side = grid.last() + 1;
        int fixed = (int) corner[grid.free().get(0).equals("a") ? 1 : 0];
        return Optional.of(ValueTable.of(
                grid, cell -> grid.free().size() == 2 ? known.get(cell / side, cell % side) : known.get(cell, fixed)));
    }

    private synchronized WythoffTable tableFor(Pair heaps, Budget budget) {
        if (leastPositions(heaps) > MOST_CELLS) {
            throw POSITIONS.pastLimit("limit.wythoff", Brief.of(heaps), Text.grouped(MOST_CELLS));
        }
        int rows = heaps.smaller().intValue() + 1;
        int columns = heaps.larger().intValue() + 1;
        for (WythoffTable known : tables) {
            if (rows <= known.rows() && columns <= known.columns()) {
                return known;
            }
        }
        if (tables.size() == TABLES_KEPT) {
            tables.removeLast();
        }
        tables.push(WythoffTable.compute(rows, columns, budget));
        return tables.element();
    }

    @Override
    public boolean equalsNimHeap() {
        return false;
    }

    @Override
    public Optional<Message> fickleParts() {
        return Optional.of(REASONS.say("misere.acts.wythoff"));
    }

    @Override
    public boolean isFickle(Pair heaps, Budget budget) {
        return FICKLE.get(0).contains(heaps) || FICKLE.get(1).contains(heaps);
    }

    @Override
    public Iterable<List<Pair>> fickleOptions(Pair heaps, NimValue value, Budget budget) {
        return legal(heaps, FICKLE.get(value.asInt()));
    }

    @Override
    public double leastPositions(Pair heaps) {
        return (heaps.first().doubleValue() + 1) * (heaps.second().doubleValue() + 1);
    }

    @Override
    public Message describe(int index, Pair heaps, List<Pair> option) {
        Pair left = option.get(0);
        BigInteger fromFirst = heaps.first().subtract(left.first());
        BigInteger fromSecond = heaps.second().subtract(left.second());
        if (fromFirst.equals(fromSecond)) {
            return MOVES.say("take.both", fromFirst, heaps, left);
        }
        return MOVES.say("take", fromFirst.signum() > 0 ? 1 : 2, fromFirst.max(fromSecond), heaps, left);
    }

    @Override
    public List<Message> explain(Pair heaps, boolean alone, Budget budget) {
        if (!alone) {
            return List.of();
        }
        BigInteger k = heaps.larger().subtract(heaps.smaller());
        BigInteger lower = GoldenRatio.floorTimes(k);
        String a = Brief.of(heaps.first());
        String b = Brief.of(heaps.second());
        Message pair = REASONS.say("wythoff.pair", a, b, Brief.of(k), Brief.of(lower), Brief.of(lower.add(k)));
        if (lower.equals(heaps.smaller())) {
            return List.of(pair, REASONS.say("wythoff.lost"));
        }
        BigInteger excess = heaps.smaller().subtract(lower);
        Set<Message> steps = new LinkedHashSet<>(List.of(
                pair,
                excess.signum() > 0 ? REASONS.say("wythoff.both", Brief.of(excess)) : REASONS.say("wythoff.larger")));
        for (List<Pair> option : lostOptions(heaps, budget)) {
            Pair left = option.get(0);
            boolean keepsFirst = left.first().equals(heaps.first());
            if (keepsFirst || left.second().equals(heaps.second())) {
                BigInteger take =
                        heaps.first().add(heaps.second()).subtract(left.first()).subtract(left.second());
                steps.add(REASONS.say(
                        "wythoff.one",
                        keepsFirst ? a : b,
                        Brief.of(left.smaller()),
                        Brief.of(left.larger()),
                        Brief.of(take)));
            }
        }
        return List.copyOf(steps);
    }

    @Override
    public Optional<List<Pair>> findOption(Pair heaps, List<Pair> typed) {
        return typed.size() == 1 && isMove(heaps, typed.get(0)) ? Optional.of(typed) : Optional.empty();
    }
}
