package quiver.app.report.amazons;

import static quiver.app.report.amazons.AmazonsWords.AMAZONS;
import static quiver.app.report.amazons.AmazonsWords.name;
import static quiver.app.report.amazons.AmazonsWords.percent;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Ply;
import quiver.amazons.Side;
import quiver.amazons.review.Review;
import quiver.amazons.review.ReviewedMove;
import quiver.app.report.Json;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.Message;
import quiver.support.internal.Messages;
import quiver.support.internal.Svg;
import quiver.support.internal.Text;

/** A review as a table, as comments in the record and as a plot. */
public record ReviewReport(
        List<Row> moves,
        @Nullable Integer turningPoint,
        Wasted wasted,
        @Json.Omit Review review) implements Report {
    /** {@code winChance} is the mover's, after the move. */
    public record Row(
            Move move,
            Move best,
            double loss,
            boolean mistake,
            Side side,
            double winChance,
            boolean proved,
            int wasted) {
        static Row of(ReviewedMove it) {
            return new Row(
                    it.move(),
                    it.best(),
                    it.loss(),
                    it.isMistake(),
                    it.mover(),
                    it.chanceAfter(),
                    it.isProved(),
                    it.wasted());
        }
    }

    public record Wasted(int white, int black) {}

    public static ReviewReport of(Review review) {
        Integer turningPoint = review.turningPoint().map(ReviewedMove::number).orElse(null);
        Wasted wasted = new Wasted(review.wastedBy(Side.WHITE), review.wastedBy(Side.BLACK));
        return new ReviewReport(review.moves().stream().map(Row::of).toList(), turningPoint, wasted, review);
    }

    @Override
    public void print(Printer out) {
        printRow(out, (Object[]) out.text(AMAZONS.say("review.columns")).split("\\|", -1));
        for (ReviewedMove move : review.moves()) {
            String loss = move.loss() > 0 ? percent(move.loss()) : "";
            Message remarks = Messages.join(AMAZONS.say("review.comma"), remarks(move));
            printRow(out, move.number(), name(move.mover()), move.move(), chance(move), move.best(), loss, remarks);
        }
        out.line();
        out.line(AMAZONS.say("review.estimates"));
        if (turningPoint != null) {
            Row turn = moves.get(turningPoint - 1);
            out.line(AMAZONS.say("review.turn", turningPoint, name(turn.side), turn.move, turn.best));
        }
        out.line(AMAZONS.say("review.wasted", wasted.white, wasted.black));
    }

    private static void printRow(Printer out, Object... cells) {
        // As in a format string, a negative width aligns left.
        int[] widths = {3, -5, -11, 14, -11, 6, 0};
        StringJoiner row = new StringJoiner("  ");
        for (int i = 0; i < widths.length; i++) {
            String cell = out.text(cells[i]);
            row.add(widths[i] < 0 ? Text.alignLeft(cell, -widths[i]) : Text.alignRight(cell, widths[i]));
        }
        out.line(row.toString().stripTrailing());
    }

    /** The record with a comment on each move, and the best move as a variation wherever the loss is real. */
    public GameRecord annotate(GameRecord record, Locale locale) {
        List<Ply> plies = new ArrayList<>();
        for (ReviewedMove move : review.moves()) {
            Ply ply = record.plies().get(plies.size());
            List<Message> parts = new ArrayList<>(remarks(move));
            List<List<Ply>> variations = new ArrayList<>(ply.variations());
            if (!parts.isEmpty() && !move.best().equals(move.move())) {
                parts.add(AMAZONS.say("review.loss", percent(move.loss()), move.best()));
                variations.add(List.of(
                        new Ply(move.best(), AMAZONS.say("review.choice").in(locale), List.of())));
            }
            parts.add(0, AMAZONS.say("review.chance", chance(move)));
            String comment =
                    Messages.join(AMAZONS.say("review.semicolon"), parts).in(locale);
            plies.add(new Ply(
                    ply.move(), ply.comment().isEmpty() ? comment : ply.comment() + "\n" + comment, variations));
        }
        return record.withPlies(plies);
    }

    public String plot(Locale locale) {
        Svg svg = new Svg(900, 420);
        Svg.Frame frame = svg.frame(
                AMAZONS.say("review.plot").in(locale),
                Svg.Axis.ofIntegers(AMAZONS.say("review.plot.x").in(locale), 0, moves.size()),
                new Svg.Axis(AMAZONS.say("review.plot.y").in(locale), 0, 100));
        double[] xs =
                IntStream.rangeClosed(1, moves.size()).mapToDouble(frame::x).toArray();
        double[] ys = new double[xs.length];
        Arrays.setAll(ys, i -> frame.y(100 * review.moves().get(i).whiteChanceAfter()));
        svg.polyline(xs, ys, Svg.BLUE, 2);
        IntStream.range(0, xs.length)
                .filter(i -> moves.get(i).mistake)
                .forEach(i -> svg.circle(xs[i], ys[i], 4, Svg.RED));
        if (turningPoint != null) {
            double x = xs[turningPoint - 1];
            boolean early = 2 * turningPoint < moves.size();
            String label = AMAZONS.say("review.plot.turn", turningPoint, moves.get(turningPoint - 1).move)
                    .in(locale);
            svg.line(x, frame.top(), x, frame.bottom(), Svg.RED, 1);
            svg.label(x + (early ? 6 : -6), frame.top() + 16, label, early ? Svg.Anchor.START : Svg.Anchor.END);
        }
        return svg.toString();
    }

    private List<Message> remarks(ReviewedMove move) {
        List<Message> remarks = new ArrayList<>();
        if (Objects.equals(turningPoint, move.number())) {
            remarks.add(AMAZONS.say("review.turning"));
        } else if (move.isMistake()) {
            remarks.add(AMAZONS.say("review.mistake"));
        }
        if (move.wasted() > 0) {
            remarks.add(AMAZONS.say(move.wasted() == 1 ? "review.wastes.one" : "review.wastes", move.wasted()));
        }
        return remarks;
    }

    private static Object chance(ReviewedMove move) {
        double chance = move.whiteChanceAfter();
        return move.isProved() ? AMAZONS.say(chance == 1 ? "review.won" : "review.lost") : percent(chance);
    }
}
