package quiver.support.internal;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import quiver.support.internal.Svg.Axis;

class SvgTest {
    @Test
    void keepsTextAsText() {
        Svg svg = new Svg(100, 100);
        svg.label(0, 0, "<b>&\0", Svg.Anchor.START);
        assertThat(svg.toString()).contains(">&lt;b&gt;&amp; </text>");
    }

    @Test
    void mapsDataOntoAxesWithRoundTicks() {
        Svg svg = new Svg(600, 400);
        Svg.Frame frame = svg.frame("", new Axis("x", 0.65, 0), Axis.ofIntegers("y", 0, 2));
        assertThat(frame.x(0)).isEqualTo(frame.right());
        assertThat(frame.y(2)).isEqualTo(frame.top());
        assertThat(svg.toString()).contains(">0.3<", ">2<").doesNotContain(">1.5<");
    }
}
