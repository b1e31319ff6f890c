package quiver.workbench.internal.guess.propose;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import quiver.workbench.internal.expr.Expr;
import quiver.workbench.internal.expr.Op;

/**
 * The floor of a straight line, {@code (slope * (scale * x + shift) + lift) / scale}. The slope is the larger root of
 * {@code a s^2 + b s + c}, or the smaller if {@code sign} is -1; with {@code a == 0} it is the fraction {@code -c / b}.
 */
record FloorLine(long a, long b, long c, long sign, long scale, long shift, long lift) {
    private static final int FEWEST_POINTS = 8;
    private static final int LARGEST_LEAD = 9;
    private static final int LARGEST_MIDDLE = 30;
    private static final int LARGEST_SCALE = 4;

    /** A line that is harder to write than this is more likely to fit by chance than by law. */
    private static final int MOST_WEIGHT = 45;

    /** The simplest line through points (x, y), with x rising. */
    static Optional<FloorLine> through(List<long[]> points) {
        double least = 0;
        double most = Double.MAX_VALUE;
        for (int i = 0; i < points.size(); i++) {
            for (long[] earlier : points.subList(0, i)) {
                double run = (double) (points.get(i)[0] - earlier[0]);
                least = Math.max(least, (points.get(i)[1] - earlier[1] - 1) / run);
                most = Math.min(most, (points.get(i)[1] - earlier[1] + 1) / run);
            }
        }
        if (points.size() < FEWEST_POINTS || least >= most) {
            return Optional.empty();
        }
        List<FloorLine> lines = new ArrayList<>();
        double middle = (least + most) / 2;
        for (long run = 1; run <= LARGEST_LEAD; run++) {
            long rise = Math.round(middle * run);
            if (rise > least * run && rise < most * run) {
                long lift = Long.MIN_VALUE;
                for (long[] point : points) {
                    lift = Math.max(lift, run * point[1] - rise * point[0]);
                }
                lines.add(new FloorLine(0, run, -rise, 1, 1, 0, lift));
            }
            for (long b = -LARGEST_MIDDLE; b <= LARGEST_MIDDLE; b++) {
                long c = -Math.round((run * middle + b) * middle);
                addOffsets(new FloorLine(run, b, c, 2 * run * middle + b > 0 ? 1 : -1, 1, 0, 0), points, lines);
            }
        }
        return lines.stream()
                .filter(line -> line.weight() <= MOST_WEIGHT)
                .min(Comparator.comparingLong(FloorLine::weight));
    }

    private static void addOffsets(FloorLine line, List<long[]> points, List<FloorLine> lines) {
        long discriminant = line.b * line.b - 4 * line.a * line.c;
        double root = Math.sqrt((double) discriminant);
        if (discriminant <= 0 || root == Math.rint(root)) {
            return;
        }
        double slope = (line.sign * root - line.b) / (2 * line.a);
        DoubleSummaryStatistics offsets = points.stream()
                .mapToDouble(point -> point[1] - slope * point[0])
                .summaryStatistics();
        for (long scale = 1; scale <= LARGEST_SCALE; scale++) {
            for (long shift = -2 * scale; shift <= 2 * scale; shift++) {
                long lift = (long) Math.ceil(offsets.getMax() * scale - slope * shift - 1e-9);
                if ((slope * shift + lift) / scale < offsets.getMin() + 1 - 1e-9) {
                    lines.add(new FloorLine(line.a, line.b, line.c, line.sign, scale, shift, lift));
                }
            }
        }
    }

    private long weight() {
        long slope = (a == 0 ? 2 : 4 * a) + Math.abs(b) + Math.abs(c);
        return slope + 3 * (scale - 1) + 3 * Math.abs(shift) + (a == 0 ? 2 : 1) * Math.min(Math.abs(lift), 6);
    }

    long[] numbers() {
        return new long[] {a, b, c, sign, scale, shift, lift};
    }

    /** The formula in x, given an expression for each of {@link #numbers}. It is exact: no floating point is used. */
    static Expr formula(List<Expr> numbers, Expr x) {
        Expr a = numbers.get(0);
        Expr b = numbers.get(1);
        Expr c = numbers.get(2);
        Expr scale = numbers.get(4);
        Expr lift = numbers.get(6);
        if (a.equals(Expr.ZERO)) {
            return Op.DIVIDE.of(Op.ADD.of(Op.MULTIPLY.of(Op.NEGATE.of(c), x), lift), b);
        }
        Expr z = Op.ADD.of(Op.MULTIPLY.of(scale, x), numbers.get(5));
        Expr twiceA = Op.MULTIPLY.of(a, 2);
        Expr discriminant = Op.ADD.of(Op.MULTIPLY.of(b, b), Op.MULTIPLY.of(Op.MULTIPLY.of(a, -4), c));
        Expr root = Op.ISQRT.of(Op.MULTIPLY.of(Op.MULTIPLY.of(discriminant, z), z));
        // Subtracting an irrational root rounds the other way.
        Expr signed = numbers.get(3).equals(Expr.ONE) ? root : Op.NEGATE.of(Op.ADD.of(root, Op.MIN.of(z, 1)));
        Expr numerator = Op.ADD.of(Op.ADD.of(Op.MULTIPLY.of(Op.NEGATE.of(b), z), signed), Op.MULTIPLY.of(twiceA, lift));
        return Op.DIVIDE.of(numerator, Op.MULTIPLY.of(twiceA, scale));
    }
}
