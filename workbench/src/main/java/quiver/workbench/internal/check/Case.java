package quiver.workbench.internal.check;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** One test case: a list of numbers for each {@link Field}. Cases order by size, so that the least is the simplest. */
record Case(List<List<Long>> fields) implements Comparable<Case> {
    private static final Comparator<long[]> BY_SIZE = Comparator.<long[]>comparingLong(
                    numbers -> Arrays.stream(numbers).max().orElse(0))
            .thenComparingInt(numbers -> numbers.length)
            .thenComparingDouble(
                    numbers -> Arrays.stream(numbers).asDoubleStream().sum())
            .thenComparing(Arrays::compare);

    long[] numbers() {
        return fields.stream().flatMap(List::stream).mapToLong(Long::longValue).toArray();
    }

    long[] field(int index) {
        return fields.get(index).stream().mapToLong(Long::longValue).toArray();
    }

    long first(int field) {
        return fields.get(field).get(0);
    }

    /** The length of the last field, which in a game is its list. */
    int length() {
        return fields.get(fields.size() - 1).size();
    }

    long largest() {
        return LongStream.of(numbers()).max().orElse(0);
    }

    static String spaced(long... numbers) {
        return Arrays.stream(numbers).mapToObj(Long::toString).collect(Collectors.joining(" "));
    }

    @Override
    public int compareTo(Case other) {
        return BY_SIZE.compare(numbers(), other.numbers());
    }
}
