package quiver.workbench.internal.cases;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** One test case: a list of numbers for each {@link Field}. Cases order by size, so that the least is the simplest. */
public record Case(List<List<Long>> fields) implements Comparable<Case> {
    private record Size(long largest, double sum, long[] numbers) {}

    private static final Comparator<Size> ORDER = Comparator.comparingLong(Size::largest)
            .thenComparingInt(size -> size.numbers.length)
            .thenComparingDouble(Size::sum)
            .thenComparing(Size::numbers, Arrays::compare);

    public static List<Case> inRisingOrder(List<Case> cases) {
        return sortedBy(cases, Case::size, ORDER);
    }

    /** Works out each key once, since a case may hold thousands of numbers. */
    public static <K> List<Case> sortedBy(List<Case> cases, Function<Case, K> key, Comparator<K> order) {
        return cases.stream()
                .map(each -> Map.entry(key.apply(each), each))
                .sorted(Map.Entry.comparingByKey(order))
                .map(Map.Entry::getValue)
                .toList();
    }

    private Size size() {
        long[] numbers = numbers();
        double sum = Arrays.stream(numbers).asDoubleStream().sum();
        return new Size(Arrays.stream(numbers).max().orElse(0), sum, numbers);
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

    /** Whether each list keeps to the bounds of its field. */
    public boolean isWithin(List<Field> bounds) {
        return IntStream.range(0, bounds.size()).allMatch(f -> bounds.get(f).admits(fields.get(f)));
    }

    public long largest() {
        return LongStream.of(numbers()).max().orElse(0);
    }

    public static String spaced(long... numbers) {
        return Arrays.stream(numbers).mapToObj(Long::toString).collect(Collectors.joining(" "));
    }

    @Override
    public int compareTo(Case other) {
        return ORDER.compare(size(), other.size());
    }
}
