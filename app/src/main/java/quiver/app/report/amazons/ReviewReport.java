package quiver.app.report.amazons;

import static quiver.app.report.amazons.Sides.chinese;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Side;
import quiver.amazons.internal.record.GameRecord;
import quiver.amazons.internal.record.GameRecord.Ply;
import quiver.amazons.internal.review.Review;
import quiver.amazons.internal.review.Review.Verdict;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.support.internal.Svg;
import quiver.support.internal.Text;

/** A review as a table, as JSON, as comments in the record and as a plot. */
public record ReviewReport(GameRecord record, Review review, Language language) {
    /** Smaller losses are within the noise of a short search. */
    private static final double MISTAKE = 0.1;

    public void print(PrintWriter out) {
        out.println(row(
                "#",
                language.pick("side", "走方"),
                language.pick("move", "着法"),
                language.pick("White's chance", "白方胜率"),
                language.pick("best", "最佳"),
                language.pick("loss", "损失"),
                ""));
        for (Verdict verdict : review.verdicts()) {
            out.println(row(
                    Integer.toString(verdict.number()),
                    language.pick(verdict.mover().toString(), chinese(verdict.mover())),
                    verdict.move().toString(),
                    chance(verdict),
                    verdict.best().toString(),
                    verdict.loss() > 0 ? percent(verdict.loss()) : "",
                    String.join(language.pick(", ", "，"), remarks(verdict))));
        }
        out.println();
        out.println(language.pick("Chances are estimates unless they say proved.", "除注明“已证明”的以外，胜率都是估计值。"));
        review.turningPoint().map(this::describeTurn).ifPresent(out::println);
        int white = review.wastedBy(Side.WHITE);
        int black = review.wastedBy(Side.BLACK);
        out.println(language.pick(
                "Squares wasted in sealed territory: White " + white + ", Black " + black + ".",
                "在封闭领地中浪费的格数：白方 " + white + "，黑方 " + black + "。"));
    }

    private static String row(
            String number, String side, String move, String chance, String best, String loss, String remarks) {
        return String.join(
                        "  ",
                        Text.alignRight(number, 3),
                        Text.alignLeft(side, 5),
                        Text.alignLeft(move, 11),
                        Text.alignRight(chance, 14),
                        Text.alignLeft(best, 11),
                        Text.alignRight(loss, 6),
                        remarks)
                .stripTrailing();
    }

    private String describeTurn(Verdict turn) {
        return language.pick(
                "Turning point: move " + turn.number() + ", " + turn.mover() + "'s " + turn.move() + "; " + turn.best()
                        + " looks better.",
                "转折点：第 " + turn.number() + " 步，" + chinese(turn.mover()) + "的 " + turn.move() + "；" + turn.best()
                        + " 看来更好。");
    }

    public Map<String, @Nullable Object> json() {
        return Json.object(
                "moves",
                        review.verdicts().stream()
                                .map(verdict -> Json.object(
                                        "move",
                                        verdict.move().toString(),
                                        "best",
                                        verdict.best().toString(),
                                        "loss",
                                        verdict.loss(),
                                        "mistake",
                                        verdict.loss() >= MISTAKE,
                                        "side",
                                        verdict.mover().key(),
                                        "winChance",
                                        verdict.chanceAfter(),
                                        "proved",
                                        verdict.proved(),
                                        "wasted",
                                        verdict.wasted()))
                                .toList(),
                "turningPoint", review.turningPoint().map(Verdict::number).orElse(null),
                "wasted", Json.object("white", review.wastedBy(Side.WHITE), "black", review.wastedBy(Side.BLACK)));
    }

    /** The record with a comment on each move, and the best move as a variation wherever the loss is real. */
    public GameRecord annotated() {
        List<Ply> plies = new ArrayList<>();
        for (Verdict verdict : review.verdicts()) {
            Ply ply = record.plies().get(plies.size());
            List<String> parts =
                    new ArrayList<>(List.of(language.pick("First mover's chance: ", "先手胜率：") + chance(verdict)));
            List<List<Ply>> variations = new ArrayList<>(ply.variations());
            parts.addAll(remarks(verdict));
            if (!remarks(verdict).isEmpty() && !verdict.best().equals(verdict.move())) {
                parts.add(language.pick("loss ", "损失 ")
                        + percent(verdict.loss())
                        + language.pick(", best ", "，最佳 ")
                        + verdict.best());
                variations.add(
                        List.of(new Ply(verdict.best(), language.pick("The engine's choice", "引擎的选择"), List.of())));
            }
            plies.add(new Ply(
                    ply.move(),
                    (ply.comment().isEmpty() ? "" : ply.comment() + "\n")
                            + String.join(language.pick("; ", "；"), parts),
                    variations));
        }
        return new GameRecord(record.start(), record.tags(), record.comment(), plies);
    }

    public String plot() {
        List<Verdict> verdicts = review.verdicts();
        Svg svg = new Svg(900, 420);
        Svg.Frame frame = svg.frame(
                language.pick("White's chance of winning; dots mark mistakes", "白方胜率；圆点表示失误"),
                Svg.Axis.ofIntegers(language.pick("move", "步数"), 0, verdicts.size()),
                new Svg.Axis(language.pick("percent", "百分比"), 0, 100));
        double[] xs =
                IntStream.rangeClosed(1, verdicts.size()).mapToDouble(frame::x).toArray();
        double[] ys = verdicts.stream()
                .mapToDouble(verdict -> frame.y(100 * verdict.whiteChanceAfter()))
                .toArray();
        svg.polyline(xs, ys, Svg.BLUE, 2);
        verdicts.stream()
                .filter(verdict -> verdict.loss() >= MISTAKE)
                .forEach(verdict -> svg.circle(xs[verdict.number() - 1], ys[verdict.number() - 1], 4, Svg.RED));
        review.turningPoint().ifPresent(turn -> {
            double x = xs[turn.number() - 1];
            boolean early = 2 * turn.number() < verdicts.size();
            svg.line(x, frame.top(), x, frame.bottom(), Svg.RED, 1);
            svg.label(
                    x + (early ? 6 : -6),
                    frame.top() + 16,
                    language.pick("turning point: ", "转折点：") + turn.number() + ". " + turn.move(),
                    early ? Svg.Anchor.START : Svg.Anchor.END);
        });
        return svg.toString();
    }

    private List<String> remarks(Verdict verdict) {
        List<String> remarks = new ArrayList<>();
        if (review.turningPoint().filter(verdict::equals).isPresent()) {
            remarks.add(language.pick("turning point", "转折点"));
        } else if (verdict.loss() >= MISTAKE) {
            remarks.add(language.pick("mistake", "失误"));
        }
        if (verdict.wasted() > 0) {
            remarks.add(language.pick(
                    "wastes " + verdict.wasted() + (verdict.wasted() == 1 ? " square" : " squares"),
                    "浪费 " + verdict.wasted() + " 格"));
        }
        return remarks;
    }

    private String chance(Verdict verdict) {
        if (!verdict.proved()) {
            return percent(verdict.whiteChanceAfter());
        }
        return verdict.whiteChanceAfter() == 1
                ? language.pick("proved win", "已证明必胜")
                : language.pick("proved loss", "已证明必败");
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
