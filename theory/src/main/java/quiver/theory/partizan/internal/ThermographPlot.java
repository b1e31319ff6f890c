package quiver.theory.partizan.internal;

import static quiver.theory.internal.TheoryMessages.PARTIZAN;

import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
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
        Svg.Frame frame = svg.frame(
                title,
                new Axis(
                        PARTIZAN.say("axis.value").in(locale),
                        leftStop.doubleValue() + margin,
                        rightStop.doubleValue() - margin),
                new Axis(PARTIZAN.say("axis.temperature").in(locale), 0, heat + margin));
        drawWall(svg, frame, graph.corners(), graph::leftAt, Svg.BLUE);
        drawWall(svg, frame, graph.corners(), graph::rightAt, Svg.RED);
        svg.line(frame.x(mean), frame.y(heat), frame.x(mean), frame.top(), Svg.INK, 2.5);
        svg.circle(frame.x(mean), frame.y(heat), 4, Svg.INK);
        svg.label(
                frame.x(mean) + 8,
                frame.top() + 16,
                PARTIZAN.say("label.mean", graph.mean()).in(locale),
                Anchor.START);
        svg.label(
                frame.x(mean) + 8,
                frame.y(heat) - 8,
                PARTIZAN.say("label.temperature", graph.temperature()).in(locale),
                Anchor.START);
        if (width > 0) {
            double y = frame.bottom() - 8;
            svg.label(
                    frame.x(leftStop.doubleValue()) - 6,
                    y,
                    PARTIZAN.say("label.left", leftStop).in(locale),
                    Anchor.END,
                    Svg.BLUE,
                    12);
            svg.label(
                    frame.x(rightStop.doubleValue()) + 6,
                    y,
                    PARTIZAN.say("label.right", rightStop).in(locale),
                    Anchor.START,
                    Svg.RED,
                    12);
        }
        return svg.toString();
    }

    private static void drawWall(
            Svg svg, Svg.Frame frame, List<Dyadic> corners, UnaryOperator<Dyadic> wall, String colour) {
        svg.polyline(
                corners.stream()
                        .mapToDouble(t -> frame.x(wall.apply(t).doubleValue()))
                        .toArray(),
                corners.stream().mapToDouble(t -> frame.y(t.doubleValue())).toArray(),
                colour,
                2.5);
    }
}
