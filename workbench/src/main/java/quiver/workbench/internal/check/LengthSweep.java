package quiver.workbench.internal.check;

import it.unimi.dsi.fastutil.longs.LongArrays;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;

/** Makes valid cases with lists of every length. Their numbers are tiny, so that the solver can answer for long ones. */
final class LengthSweep {
    private static final int SHAPES = 8;
    private static final int MOST_A_LENGTH = 96;
    private static final int FEWEST_A_LENGTH = 2;
    private static final int LONGEST_SHORT_LIST = 64;

    /** The numbers that may be drawn for one length, in search of lists that meet the requirements. */
    private static final int NUMBERS_TRIED = 20_000;

    private static final int MOST_ROUNDS = 100;
    private static final int FEWEST_ROUNDS = 4;
    private static final double GROWTH = 1.15;

    private final Oracle oracle;
    private final List<Field> fields;
    private final SplittableRandom random = new SplittableRandom(1);

    /** The round that first gave a valid list of the last length. Requirements on the numbers are met from there on. */
    private int firstRound;

    LengthSweep(Oracle oracle) {
        this.oracle = oracle;
        this.fields = oracle.fields;
    }

    /** The lengths to try: all, or past a point a ladder that ends at the longest. */
    static int[] of(Field field, boolean all) {
        IntUnaryOperator next = length -> all || length < LONGEST_SHORT_LIST ? length + 1 : length * 3 / 2;
        IntStream shorter = IntStream.iterate(field.fewest(), length -> length < field.most(), next);
        return IntStream.concat(shorter, IntStream.of(field.most())).toArray();
    }

    /** About {@code count} cases for each list, but some for every length. */
    List<Case> tinyCases(int count) {
        List<Case> cases = new ArrayList<>();
        for (int list = 0; list < fields.size(); list++) {
            Field field = fields.get(list);
            int[] lengths = field.isList() ? of(field, oracle.countsLengths()) : new int[0];
            firstRound = 0;
            for (int length : lengths) {
                boolean getsShare = length <= LONGEST_SHORT_LIST || length == field.most();
                int share = getsShare ? count / Math.min(lengths.length, LONGEST_SHORT_LIST) : 0;
                cases.addAll(ofLength(list, length, Math.max(FEWEST_A_LENGTH, Math.min(MOST_A_LENGTH, share))));
            }
        }
        return cases;
    }

    private Set<Case> ofLength(int list, int length, int wanted) {
        Set<Case> found = new LinkedHashSet<>();
        int rounds = Math.max(FEWEST_ROUNDS, Math.min(MOST_ROUNDS, NUMBERS_TRIED / SHAPES / (length + 1)));
        int end = Math.min(MOST_ROUNDS, firstRound + rounds);
        for (int round = firstRound; round < end && found.size() < wanted; round++) {
            for (int shape = 0; shape < SHAPES && found.size() < wanted; shape++) {
                long floor = floorOf(fields.get(list), found.isEmpty() ? round : firstRound);
                long ceiling = floorOf(fields.get(list), round) + 2;
                Case drawn = around(list, numbers(shape, length, floor, ceiling));
                if (oracle.isValid(drawn) && found.add(drawn) && found.size() == 1) {
                    firstRound = round;
                }
            }
        }
        return found;
    }

    private static long floorOf(Field field, int round) {
        return field.low() + Math.max(round / 2, (long) Math.pow(GROWTH, round) - 1 - round);
    }

    /** Many games are decided by the first heap above 1, so only a run of equal numbers lets the last ones matter. */
    private long[] numbers(int shape, int length, long floor, long ceiling) {
        long least = Math.max(1, floor);
        IntToLongFunction number = switch (shape) {
            case 0 -> i -> least;
            case 1 -> i -> random.nextLong(floor, floor + 2);
            case 2 -> i -> i == length - 1 ? random.nextLong(least + 1, ceiling + 1) : least;
            case 3 -> i -> i == length - 1 ? floor + 1 : floor;
            case 4 -> i -> ceiling - 2;
            case 5 -> i -> ceiling - 2 + i;
            default -> i -> random.nextLong(floor, ceiling + 1);
        };
        long[] numbers = IntStream.range(0, length).mapToLong(number).toArray();
        if (shape == 5 || shape == 6) {
            Arrays.sort(numbers);
            if (random.nextInt(3) == 0) {
                LongArrays.reverse(numbers);
            }
        }
        return numbers;
    }

    /** The other fields are short and tiny too, or else give the list's length, as requirements often ask. */
    private Case around(int list, long[] numbers) {
        List<List<Long>> all = new ArrayList<>();
        for (int index = 0; index < fields.size(); index++) {
            Field field = fields.get(index);
            LongStream drawn = index == list
                    ? Arrays.stream(numbers)
                    : LongStream.range(0, Math.max(1, field.fewest()))
                            .map(i -> random.nextInt(3) == 0 ? numbers.length : field.low() + random.nextInt(4));
            all.add(drawn.map(number -> Math.max(field.low(), Math.min(field.high(), number)))
                    .boxed()
                    .toList());
        }
        return new Case(all);
    }
}
