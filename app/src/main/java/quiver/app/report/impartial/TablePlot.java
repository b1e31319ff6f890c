package quiver.app.report.impartial;

import static quiver.app.report.impartial.ImpartialWords.TABLE;

import java.util.Locale;
import java.util.Optional;
import quiver.support.Message;
import quiver.support.internal.Svg;
import quiver.support.internal.Svg.Anchor;
import quiver.support.internal.Svg.Axis;
import quiver.support.internal.Svg.Frame;
import quiver.theory.impartial.heap.RareHeaps;
import quiver.workbench.internal.table.MarkedTable;
import quiver.workbench.internal.table.TableSummary;

/** A table as a picture: a scatter for one parameter, a heat map for two. Its size does not grow with the table's. */
public record TablePlot(Message title, MarkedTable table, TableSummary summary, Locale locale) {
    public static final int USUAL_WIDTH = 1000;

    private static final int LONGEST_MAP_SIDE = 640;
    private static final int LEGEND_WIDTH = 130;
    private static final int MOST_CELLS_ACROSS = 160;
    private static final int MOST_DOTS_DRAWN_ROUND = 5000;
    private static final double DOT_PITCH = 2;
    private static final String LOOPY = "#999999";
    private static final String INVALID = "#e6d9b8";
    private static final int INVALID_KIND = 5;

    /** Stands for the value of a position that breaks a requirement. */
    private static final int INVALID_VALUE = Integer.MIN_VALUE;

    private static final int[] LIGHTEST = {0xe8, 0xf3, 0xfa};
    private static final int[] DARKEST = {0x06, 0x2f, 0x5f};

    /** Kinds of dot. Where several share a spot, the last is drawn. */
    private static final String[] COLOURS = {"", Svg.BLUE, Svg.GREEN, LOOPY, Svg.RED, INVALID};

    private static final String[] MEANINGS = {"", "winning", "rare", "loopy", "losing", "invalid"};

    public String svg(int width) {
        return table.grid().free().size() == 1
                ? scatter(width)
                : heatMap(Math.min(LONGEST_MAP_SIDE, width - 84 - LEGEND_WIDTH));
    }

    private int valueAt(int cell) {
        return table.isInvalid(cell) ? INVALID_VALUE : table.get(cell);
    }

    private static Message meaning(int kind) {
        return TABLE.say("legend." + MEANINGS[kind]);
    }

    private String scatter(int width) {
        Svg svg = new Svg(width, Math.max(300, width * 56 / 100));
        int last = table.grid().last();
        double top = Math.max(1, summary.largest());
        Frame frame = svg.frame(
                title.in(locale),
                Axis.ofIntegers(table.grid().free().get(0), -0.01 * last, 1.01 * last),
                Axis.ofIntegers(TABLE.say("axis.value").in(locale), -0.03 * top, 1.03 * top),
                LEGEND_WIDTH);
        Optional<RareHeaps> rare = summary.rare().filter(heaps -> heaps.count() < last / 4);
        byte[][] spots = new byte[(int) (frame.bottom() / DOT_PITCH) + 1][(int) (frame.right() / DOT_PITCH) + 1];
        boolean[] used = new boolean[COLOURS.length];
        for (int cell = 0; cell <= last; cell++) {
            int value = valueAt(cell);
            int kind = value == INVALID_VALUE
                    ? INVALID_KIND
                    : value == 0
                            ? 4
                            : value < 0 ? 3 : rare.isPresent() && rare.get().isRare(cell, value) ? 2 : 1;
            used[kind] = true;
            double x = frame.x(cell);
            double y = frame.y(value < 0 ? 1.03 * top : value);
            if (last < MOST_DOTS_DRAWN_ROUND) {
                svg.circle(x, y, Math.max(1.6, Math.min(3.5, (frame.x(1) - frame.x(0)) * 0.6)), COLOURS[kind]);
            } else {
                byte[] row = spots[(int) (y / DOT_PITCH)];
                row[(int) (x / DOT_PITCH)] = (byte) Math.max(row[(int) (x / DOT_PITCH)], kind);
            }
        }
        drawRuns(svg, spots);
        for (int kind = 1, line = 0; kind < used.length; kind++) {
            if (used[kind]) {
                legend(svg, frame, line++, COLOURS[kind], meaning(kind));
            }
        }
        return svg.toString();
    }

    private static void drawRuns(Svg svg, byte[][] spots) {
        for (int y = 0; y < spots.length; y++) {
            for (int start = 0, x = 1; x <= spots[y].length; x++) {
                if (x == spots[y].length || spots[y][x] != spots[y][start]) {
                    if (spots[y][start] != 0) {
                        svg.rect(
                                start * DOT_PITCH,
                                y * DOT_PITCH,
                                (x - start) * DOT_PITCH,
                                DOT_PITCH,
                                COLOURS[spots[y][start]]);
                    }
                    start = x;
                }
            }
        }
    }

    private String heatMap(int pixels) {
        Svg svg = new Svg(pixels + 84 + LEGEND_WIDTH, pixels + 96);
        int side = table.grid().last() + 1;
        Frame frame = svg.frame(
                title.in(locale),
                Axis.ofIntegers(table.grid().free().get(1), -0.5, side - 0.5),
                Axis.ofIntegers(table.grid().free().get(0), -0.5, side - 0.5),
                LEGEND_WIDTH);
        int step = (side + MOST_CELLS_ACROSS - 1) / MOST_CELLS_ACROSS;
        boolean loopy = false;
        for (int row = 0; row < side; row += step) {
            for (int column = 0; column < side; column += step) {
                int rowEnd = Math.min(side, row + step);
                int columnEnd = Math.min(side, column + step);
                int value = sample(row, rowEnd, column, columnEnd);
                loopy |= value < 0 && value != INVALID_VALUE;
                double left = frame.x(column - 0.5);
                double top = frame.y(rowEnd - 0.5);
                svg.rect(left, top, frame.x(columnEnd - 0.5) - left, frame.y(row - 0.5) - top, shade(value));
                if (value == 0) {
                    // A dot tells a loss to those who cannot tell its colour.
                    svg.circle(
                            frame.x((column + columnEnd - 1) / 2.0),
                            frame.y((row + rowEnd - 1) / 2.0),
                            0.22 * pixels * step / side,
                            "white");
                }
            }
        }
        int line = 0;
        legend(svg, frame, line++, Svg.RED, step == 1 ? meaning(4) : TABLE.say("shade.losing"));
        svg.circle(frame.right() + 17.5, frame.top() + 5.5, 2.5, "white");
        int shades = Math.min(5, summary.largest());
        for (int i = 1; i <= shades; i++) {
            int value = (int) ((long) summary.largest() * i / shades);
            legend(svg, frame, line++, shade(value), TABLE.say("shade.value", value));
        }
        if (loopy) {
            legend(svg, frame, line++, LOOPY, meaning(3));
        }
        if (table.invalidCount() > 0) {
            legend(svg, frame, line, INVALID, meaning(INVALID_KIND));
        }
        return svg.toString();
    }

    /** A square of cells shows as losing if any of them is, so that thin lines of losses survive. */
    private int sample(int row, int rowEnd, int column, int columnEnd) {
        int side = table.grid().last() + 1;
        int shown = INVALID_VALUE;
        for (int a = row; a < rowEnd; a++) {
            for (int b = column; b < columnEnd; b++) {
                int value = valueAt(a * side + b);
                if (value == 0) {
                    return 0;
                }
                shown = shown == INVALID_VALUE ? value : shown;
            }
        }
        return shown;
    }

    private String shade(int value) {
        if (value <= 0) {
            return value == 0 ? Svg.RED : value == INVALID_VALUE ? INVALID : LOOPY;
        }
        double depth = (double) value / summary.largest();
        int rgb = 0;
        for (int channel = 0; channel < 3; channel++) {
            rgb = rgb << 8 | (int) (LIGHTEST[channel] + depth * (DARKEST[channel] - LIGHTEST[channel]));
        }
        return String.format(Locale.ROOT, "#%06x", rgb);
    }

    private void legend(Svg svg, Frame frame, int line, String colour, Message meaning) {
        double y = frame.top() + 20 * line;
        svg.rect(frame.right() + 12, y, 11, 11, colour);
        svg.label(frame.right() + 28, y + 10, meaning.in(locale), Anchor.START);
    }
}
