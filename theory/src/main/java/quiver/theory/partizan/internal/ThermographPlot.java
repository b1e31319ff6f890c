package quiver.theory.partizan.internal;

import static quiver.theory.internal.TheoryMessages.PARTIZAN;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import quiver.support.Message;
import quiver.support.internal.Svg;
import quiver.support.internal.Svg.Anchor;
import quiver.support.internal.Svg.Axis;
import quiver.theory.partizan.Dyadic;
import quiver.theory.partizan.Thermograph;

/** Draws a thermograph. */
public final class ThermographPlot {
    public static final int USUAL_WIDTH = 640;

    private static final double LARGEST_RATIO = 1e12;

    private ThermographPlot() {}

    public static String draw(Thermograph graph, String title, int pixels, Locale locale) {

        Dyadic leftStop = graph.leftAt(Dyadic.ZERO);
        Dyadic rightStop = graph.rightAt(Dyadic.ZERO);
        double width = leftStop.minus(rightStop).doubleValue();
        double heat = Math.max(0, graph.temperature().doubleValue());
        double margin = width == 0 ? 1 : Math.max(width, heat) / 3;
        double mean = graph.mean().doubleValue();
        if (!(Math.abs(mean) + margin < LARGEST_RATIO * Math.min(margin, LARGEST_RATIO))) {
            throw PARTIZAN.pastLimit("plot.large");
        }
        Svg svg = new Svg(pixels, Math.max(360, pixels * 3 / 4));
        double left = leftStop.doubleValue();
        double right = rightStop.doubleValue();
        Axis across = new Axis(PARTIZAN.say("axis.value").in(locale), left + margin, right - margin);
        Axis up = new Axis(PARTIZAN.say("axis.temperature").in(locale), 0, heat + margin);
        Svg.Frame frame = svg.frame(title, across, up);
        drawWall(svg, frame, graph.corners(), graph::leftAt, Svg.BLUE);
        drawWall(svg, frame, graph.corners(), graph::rightAt, Svg.RED);
        double mast = frame.x(mean);
        svg.line(mast, frame.y(heat), mast, frame.top(), Svg.INK, 2.5);
        svg.circle(mast, frame.y(heat), 4, Svg.INK);
        Message atTop = PARTIZAN.say("label.mean", graph.mean());
        Message atFoot = PARTIZAN.say("label.temperature", graph.temperature());
        svg.label(mast + 8, frame.top() + 16, atTop.in(locale), Anchor.START);
        svg.label(mast + 8, frame.y(heat) - 8, atFoot.in(locale), Anchor.START);
        if (width > 0) {
            double y = frame.bottom() - 8;
            svg.label(frame.x(left) - 6, y, PARTIZAN.say("label.left", leftStop).in(locale), Anchor.END, Svg.BLUE, 12);
            String atRight = PARTIZAN.say("label.right", rightStop).in(locale);
            svg.label(frame.x(right) + 6, y, atRight, Anchor.START, Svg.RED, 12);
        }
        return svg.toString();
    }

    private static void drawWall(
            Svg svg, Svg.Frame frame, List<Dyadic> corners, UnaryOperator<Dyadic> wall, String colour) {
        double[] xs = new double[corners.size()];
        double[] ys = new double[corners.size()];
        for (int i = 0; i < xs.length; i++) {
            xs[i] = frame.x(wall.apply(corners.get(i)).doubleValue());
            ys[i] = frame.y(corners.get(i).doubleValue());
        }
        svg.polyline(xs, ys, colour, 2.5);
    }
}
