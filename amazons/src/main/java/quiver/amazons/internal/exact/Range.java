package quiver.amazons.internal.exact;

/** Proved bounds on a number. */
public record Range(int least, int most) {
    public boolean isExact() {
        return least == most;
    }

    /** Whether a margin within these bounds names the winner. */
    public boolean isDecided() {
        return least > 0 || most <= 0;
    }

    public Range plus(Range other) {
        return new Range(least + other.least, most + other.most);
    }

    public Range negated() {
        return new Range(-most, -least);
    }
}
