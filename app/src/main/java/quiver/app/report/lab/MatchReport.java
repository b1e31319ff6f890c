package quiver.app.report.lab;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Side;
import quiver.amazons.internal.record.GameRecord;
import quiver.amazons.internal.record.RecordFormat;
import quiver.app.report.Json;
import quiver.app.report.Language;
import quiver.lab.internal.match.PlayedGame;
import quiver.lab.internal.match.Score;
import quiver.lab.internal.match.Sprt;
import quiver.lab.internal.match.Standings;
import quiver.support.internal.AtomicFiles;
import quiver.support.internal.Text;

/** A match as words, as JSON or as a file of games. */
public record MatchReport(
        String a, String b, Standings standings, @Nullable Sprt test) {
    private static final int FAULTS_SHOWN = 10;

    private String playerOf(PlayedGame game, Side side) {
        return side == game.sideOfA() ? a : b;
    }

    public void save(Path file) {
        RecordFormat format = RecordFormat.forFile(file.toString());
        AtomicFiles.write(file, out -> {
            for (PlayedGame game : standings.games()) {
                Map<String, String> tags = new LinkedHashMap<>();
                tags.put("Round", Integer.toString(game.number() + 1));
                tags.put(GameRecord.WHITE, playerOf(game, Side.WHITE));
                tags.put(GameRecord.BLACK, playerOf(game, Side.BLACK));
                GameRecord record = GameRecord.of(game.game(), tags);
                String fault =
                        game.isFinished() ? "" : "Unfinished: " + record.end().sideToMove() + " " + game.fault();
                out.write(format.write(new GameRecord(record.start(), tags, fault, record.plies()), "UTF-8")
                        .getBytes(UTF_8));
            }
        });
    }

    public void print(PrintWriter out, Language language) {
        Score score = standings.score();
        out.println(language.pick("%s against %s: A %s.", "%s 对 %s：A %s。")
                .formatted(Text.printable(a), Text.printable(b), ScoreReport.text(score, language)));
        if (test != null) {
            out.printf(
                    Locale.ROOT,
                    language.pick(
                            "SPRT of %s against %s Elo: %s (log-likelihood ratio %.2f, bounds ±%.2f).%n",
                            "SPRT（%s 对 %s Elo）：%s（对数似然比 %.2f，界限 ±%.2f）。%n"),
                    test.elo0(),
                    test.elo1(),
                    test.isDecided(score) ? test.verdict(score) : language.pick(test.verdict(score), "尚无结论"),
                    test.logLikelihoodRatio(score),
                    Sprt.BOUND);
        }
        List<String> faults = standings.games().stream()
                .filter(game -> !game.isFinished())
                .map(game -> nameOf(game, language)
                        + language.pick(", at %s: ", "，局面 %s：")
                                .formatted(game.game().position().fen())
                        + (game.wentToA() ? "B " : "A ")
                        + game.fault())
                .toList();
        printSome(
                out,
                language.pick("Games that ended in a fault, and are not in the score: ", "因故障而中止、不计入比分的对局："),
                faults,
                language);
        printSome(out, language.pick("Late moves: ", "超时的着法："), lateMoves(language), language);
    }

    private static void printSome(PrintWriter out, String heading, List<String> lines, Language language) {
        if (!lines.isEmpty()) {
            out.println(heading
                    + lines.size()
                    + (lines.size() > FAULTS_SHOWN ? language.pick(" (--json lists all)", "（--json 可列出全部）") : ""));
            lines.stream().limit(FAULTS_SHOWN).forEach(line -> out.println("  " + line));
        }
    }

    private static String nameOf(PlayedGame game, Language language) {
        return language.pick("game " + (game.number() + 1), "第 " + (game.number() + 1) + " 局");
    }

    private List<String> lateMoves(Language language) {
        List<String> lines = new ArrayList<>();
        for (PlayedGame game : standings.games()) {
            game.late()
                    .forEach(late -> lines.add(nameOf(game, language)
                            + language.pick(": ", "：")
                            + (late.startsWith(game.sideOfA().toString()) ? "A as " : "B as ")
                            + late));
        }
        return lines;
    }

    public Map<String, @Nullable Object> json() {
        Map<String, @Nullable Object> json = ScoreReport.json(standings.score());
        json.put(
                "faults",
                standings.games().stream()
                        .filter(game -> !game.isFinished())
                        .map(game -> Json.object(
                                "game",
                                game.number() + 1,
                                "player",
                                game.wentToA() ? "B" : "A",
                                "fen",
                                game.game().position().fen(),
                                "fault",
                                game.fault()))
                        .toList());
        json.put("late", lateMoves(Language.EN));
        if (test != null) {
            json.put(
                    "sprt",
                    Json.object(
                            "verdict",
                            test.verdict(standings.score()),
                            "logLikelihoodRatio",
                            test.logLikelihoodRatio(standings.score())));
        }
        return json;
    }
}
