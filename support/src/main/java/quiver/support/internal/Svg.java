package quiver.support.internal;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;

/** Builds an SVG picture on a white ground. Coordinates are pixels from the top left. */
public final class Svg {
    public static final String INK = "#222222";
    public static final String GRID = "#e2e2e2";
    public static final String BLUE = "#0072b2";
    public static final String RED = "#d55e00";
    public static final String GREEN = "#009e73";

    private static final int TICKS = 6;

    private final int width;
    private final int height;
    private final StringBuilder body = new StringBuilder();

    /** Which part of a label lies at its x. */
    public enum Anchor {
        START,
        MIDDLE,
        END
    }

    /** An axis from {@code from} at the left or bottom to {@code to}; it may run backwards. */
    public record Axis(String label, double from, double to, boolean wholeTicks) {
        public Axis {
            if (from == to) {
                to = from + Math.max(1, Math.ulp(from));
            }
        }

        public Axis(String label, double from, double to) {
            this(label, from, to, false);
        }

        /** An axis with ticks only at integers. */
        public static Axis ofIntegers(String label, double from, double to) {
            return new Axis(label, from, to, true);
        }

        private List<BigDecimal> ticks() {
            double rough = Math.max(Math.abs(to - from) / TICKS, wholeTicks ? 1 : 0);
            int exponent = (int) Math.floor(Math.log10(rough));
            double leading = rough / Math.pow(10, exponent);
            BigDecimal step = BigDecimal.valueOf(leading < 1.5 ? 1 : leading < 3.5 ? 2 : leading < 7.5 ? 5 : 10)
                    .scaleByPowerOfTen(exponent);
            List<BigDecimal> ticks = new ArrayList<>();
            long last = (long) Math.floor(Math.max(from, to) / step.doubleValue() + 1e-9);
            for (long i = (long) Math.ceil(Math.min(from, to) / step.doubleValue() - 1e-9); i <= last; i++) {
                ticks.add(step.multiply(BigDecimal.valueOf(i)));
            }
            return ticks;
        }
    }

    /** The area of a plot, which maps data to pixels. */
    public record Frame(Axis across, Axis up, double left, double top, double right, double bottom) {
        public double x(double value) {
            return left + (value - across.from()) / (across.to() - across.from()) * (right - left);
        }

        public double y(double value) {
            return bottom - (value - up.from()) / (up.to() - up.from()) * (bottom - top);
        }
    }

    public Svg(int width, int height) {
        this.width = width;
        this.height = height;
        rect(0, 0, width, height, "white");
    }

    /** Draws a title, a grid and two axes over the whole picture. */
    public Frame frame(String title, Axis across, Axis up) {
        return frame(title, across, up, 30);
    }

    /** As {@link #frame(String, Axis, Axis)}, keeping {@code rightMargin} pixels free for a legend. */
    public Frame frame(String title, Axis across, Axis up, int rightMargin) {
        Frame frame = new Frame(across, up, 84, 44, width - rightMargin, height - 52);
        for (BigDecimal tick : across.ticks()) {
            double x = frame.x(tick.doubleValue());
            line(x, frame.top(), x, frame.bottom() + 4, GRID, 1);
            label(x, frame.bottom() + 18, tickText(tick), Anchor.MIDDLE);
        }
        for (BigDecimal tick : up.ticks()) {
            double y = frame.y(tick.doubleValue());
            line(frame.left() - 4, y, frame.right(), y, GRID, 1);
            label(frame.left() - 8, y + 4, tickText(tick), Anchor.END);
        }
        line(frame.left(), frame.top(), frame.left(), frame.bottom(), INK, 1);
        line(frame.left(), frame.bottom(), frame.right(), frame.bottom(), INK, 1);
        double middle = (frame.left() + frame.right()) / 2;
        label(middle, 26, title, Anchor.MIDDLE, INK, 16);
        label(middle, height - 12, across.label(), Anchor.MIDDLE);
        body.append("<g transform=\"rotate(-90)\">\n");
        label(-(frame.top() + frame.bottom()) / 2, 18, up.label(), Anchor.MIDDLE);
        body.append("</g>\n");
        return frame;
    }

    public void line(double x1, double y1, double x2, double y2, String colour, double thickness) {
        polyline(new double[] {x1, x2}, new double[] {y1, y2}, colour, thickness);
    }

    public void polyline(double[] xs, double[] ys, String colour, double thickness) {
        StringBuilder points = new StringBuilder();
        for (int i = 0; i < xs.length; i++) {
            points.append(i == 0 ? "" : " ").append(pixels(xs[i])).append(',').append(pixels(ys[i]));
        }
        open("polyline", "points", points, "fill", "none", "stroke", colour, "stroke-width", thickness)
                .append("/>\n");
    }

    public void rect(double x, double y, double across, double down, String colour) {
        open("rect", "x", x, "y", y, "width", across, "height", down, "fill", colour, "shape-rendering", "crispEdges")
                .append("/>\n");
    }

    public void circle(double x, double y, double radius, String colour) {
        open("circle", "cx", x, "cy", y, "r", radius, "fill", colour).append("/>\n");
    }

    /** Writes text whose baseline is at {@code y}. */
    public void label(double x, double y, String text, Anchor anchor) {
        label(x, y, text, anchor, INK, 12);
    }

    public void label(double x, double y, String text, Anchor anchor, String colour, int size) {
        String side = anchor == Anchor.START ? "start" : anchor == Anchor.END ? "end" : "middle";
        open("text", "x", x, "y", y, "text-anchor", side, "fill", colour, "font-size", size)
                .append('>')
                .append(escape(text))
                .append("</text>\n");
    }

    /** The whole document. */
    @Override
    public String toString() {
        return "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"" + width + "\" height=\"" + height
                + "\" viewBox=\"0 0 " + width + " " + height + "\" font-family=\"sans-serif\">\n" + body + "</svg>\n";
    }

    private StringBuilder open(String element, Object... namesAndValues) {
        body.append('<').append(element);
        for (int i = 0; i < namesAndValues.length; i += 2) {
            Object value = namesAndValues[i + 1];
            body.append(' ').append(namesAndValues[i]).append("=\"");
            body.append(value instanceof Double length ? pixels(length) : escape(value.toString()));
            body.append('"');
        }
        return body;
    }

    private static String pixels(double length) {
        return BigDecimal.valueOf(Math.round(length * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String tickText(BigDecimal tick) {
        BigDecimal shortest = tick.round(MathContext.DECIMAL64).stripTrailingZeros();
        String plain = shortest.toPlainString();
        return plain.length() > 8 ? shortest.toString().replace("E+", "e").replace('E', 'e') : plain;
    }

    private static String escape(String text) {
        return Text.printable(text)
                .replace('\ufffe', ' ')
                .replace('\uffff', ' ')
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
