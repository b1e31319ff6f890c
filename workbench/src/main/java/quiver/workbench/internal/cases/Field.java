package quiver.workbench.internal.cases;

import java.util.List;

/** A part of a test case: from {@code fewest} to {@code most} numbers, each from {@code low} to {@code high}. */
public record Field(int fewest, int most, long low, long high) {
    public static Field number(long low, long high) {
        return new Field(1, 1, low, high);
    }

    public boolean isList() {
        return most > fewest;
    }

    /** As near to the user's bounds as this field allows. */
    public Field within(long least, long greatest) {
        long from = Math.min(high, Math.max(low, least));
        return new Field(fewest, most, from, Math.max(from, Math.min(high, greatest)));
    }

    public boolean admits(List<Long> numbers) {
        return numbers.size() >= fewest
                && numbers.size() <= most
                && numbers.stream().allMatch(n -> n >= low && n <= high);
    }
}
