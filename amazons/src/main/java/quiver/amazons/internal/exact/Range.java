package quiver.amazons.internal.exact;

/** Proved bounds on a number. */
public record Range(int least, int most) {
    public boolean isExact() {
        return least == most;
    }

    public Range plus(Range other) {
        return new Range(least + other.least, most + other.most);
    }

    public Range negated() {
        return new Range(-most, -least);
    }
}
