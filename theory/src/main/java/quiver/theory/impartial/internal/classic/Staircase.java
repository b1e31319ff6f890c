package quiver.theory.impartial.internal.classic;

import static quiver.theory.internal.TheoryMessages.MOVES;
import static quiver.theory.internal.TheoryMessages.POSITIONS;
import static quiver.theory.internal.TheoryMessages.REASONS;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.theory.impartial.NimValue;
import quiver.theory.impartial.Words;
import quiver.theory.impartial.internal.lists.Lazy;
import quiver.theory.impartial.internal.lists.Numbers;
import quiver.theory.impartial.internal.rules.BuiltIn;
import quiver.theory.impartial.internal.rules.XorColumns;

/** Move any amount one level down; level 0 is the floor. The value is the xor of the odd levels. */
public final class Staircase implements BuiltIn<List<BigInteger>> {
    @Override
    public String name() {
        return "staircase";
    }

    @Override
    public List<List<BigInteger>> parse(Words words) {
        return List.of(words.require(1, Integer.MAX_VALUE, POSITIONS.say("expected.levels"))
                .numbers());
    }

    @Override
    public String format(List<BigInteger> levels) {
        return Numbers.join(levels);
    }

    @Override
    public Iterable<List<List<BigInteger>>> options(List<BigInteger> levels) {
        return Lazy.flatMap(
                Lazy.indices(1, levels.size()),
                level -> Lazy.map(Lazy.range(BigInteger.ONE, levels.get(level)), count -> moved(levels, level, count)));
    }

    private static List<List<BigInteger>> moved(List<BigInteger> levels, int level, BigInteger count) {
        return List.of(Numbers.add(Numbers.add(levels, level, count.negate()), level - 1, count));
    }

    @Override
    public Optional<NimValue> nimValue(List<BigInteger> levels, Budget budget) {
        return Optional.of(xorOfOddLevels(levels, budget));
    }

    private static NimValue xorOfOddLevels(List<BigInteger> levels, Budget budget) {
        NimValue xor = NimValue.ZERO;
        for (int level = 1; level < levels.size(); level += 2) {
            budget.check();
            xor = xor.plus(NimValue.of(levels.get(level)));
        }
        return xor;
    }

    /** Every move changes one odd level: it falls by a move from it, or rises by a move from the level above. */
    @Override
    public Optional<Iterable<List<List<BigInteger>>>> optionsOfValue(
            List<BigInteger> levels, NimValue value, Budget budget) {
        BigInteger change = xorOfOddLevels(levels, budget).plus(value).toBigInteger();
        return Optional.of(Lazy.flatMap(Lazy.indices(1, levels.size()), level -> {
            budget.check();
            BigInteger odd = levels.get(level % 2 == 1 ? level : level - 1);
            BigInteger rise = odd.xor(change).subtract(odd);
            BigInteger count = level % 2 == 1 ? rise.negate() : rise;
            boolean possible = count.signum() > 0 && count.compareTo(levels.get(level)) <= 0;
            return possible ? List.of(moved(levels, level, count)) : List.of();
        }));
    }

    @Override
    public double leastPositions(List<BigInteger> levels) {
        double positions = 1;
        for (int level = 1; level < levels.size(); level++) {
            positions *= levels.get(level).doubleValue() + 1;
        }
        return positions;
    }

    @Override
    public Message describe(int index, List<BigInteger> levels, List<List<BigInteger>> option) {
        int lower = Numbers.firstDifference(levels, option.get(0));
        return MOVES.say("step.down", option.get(0).get(lower).subtract(levels.get(lower)), lower + 1, lower);
    }

    @Override
    public List<Message> explain(List<BigInteger> levels, boolean alone, Budget budget) {
        XorColumns.Builder columns = new XorColumns.Builder();
        for (int level = 1; level < levels.size() && !columns.isFull(); level += 2) {
            columns.add(REASONS.say("staircase.level", level), NimValue.of(levels.get(level)));
        }
        return List.of(REASONS.say("staircase.odd"), columns.build(levels.size() / 2, xorOfOddLevels(levels, budget)));
    }

    @Override
    public Optional<List<List<BigInteger>>> findOption(List<BigInteger> levels, List<List<BigInteger>> typed) {
        if (typed.size() != 1 || typed.get(0).size() != levels.size()) {
            return Optional.empty();
        }
        int lower = Numbers.firstDifference(levels, typed.get(0));
        BigInteger count =
                lower + 1 < levels.size() ? typed.get(0).get(lower).subtract(levels.get(lower)) : BigInteger.ZERO;
        boolean possible = count.signum() > 0 && count.compareTo(levels.get(lower + 1)) <= 0;
        return possible && moved(levels, lower + 1, count).equals(typed) ? Optional.of(typed) : Optional.empty();
    }
}
