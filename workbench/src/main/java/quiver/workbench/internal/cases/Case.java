package quiver.workbench.internal.cases;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.LongStream;

/** One test case: a list of numbers for each {@link Field}. Cases order by size, so that the least is the simplest. */
public record Case(List<List<Long>> fields) implements Comparable<Case> {
    private record Size(long largest, double sum, long[] numbers) implements Comparable<Size> {
        private static final Comparator<Size> ORDER = Comparator.comparingLong(Size::largest)
                .thenComparingInt(size -> size.numbers.length)
                .thenComparingDouble(Size::sum)
                .thenComparing(Size::numbers, Arrays::compare);

        @Override
        public int compareTo(Size other) {
            return ORDER.compare(this, other);
        }
    }

    public static List<Case> inRisingOrder(List<Case> cases) {
        return sortedBy(cases, Case::size);
    }

    /** Works out each key once, since a case may hold thousands of numbers. */
    public static <K extends Comparable<K>> List<Case> sortedBy(List<Case> cases, Function<Case, K> key) {
        return cases.stream()
                .map(each -> Map.entry(key.apply(each), each))
                .sorted(Map.Entry.comparingByKey())
                .map(Map.Entry::getValue)
                .toList();
    }

    private Size size() {
        long[] numbers = numbers();
        return new Size(
                Arrays.stream(numbers).max().orElse(0),
                Arrays.stream(numbers).asDoubleStream().sum(),
                numbers);
    }

    public long[] numbers() {
        return fields.stream().flatMap(List::stream).mapToLong(Long::longValue).toArray();
    }

    public long[] field(int index) {
        return fields.get(index).stream().mapToLong(Long::longValue).toArray();
    }

    public long first(int field) {
        return fields.get(field).get(0);
    }

    /** The length of the last field, which in a game is its list. */
    public int length() {
        return fields.get(fields.size() - 1).size();
    }

    public long largest() {
        return LongStream.of(numbers()).max().orElse(0);
    }

    public static String spaced(long... numbers) {
        return Arrays.stream(numbers).mapToObj(Long::toString).collect(Collectors.joining(" "));
    }

    @Override
    public int compareTo(Case other) {
        return size().compareTo(other.size());
    }
}
