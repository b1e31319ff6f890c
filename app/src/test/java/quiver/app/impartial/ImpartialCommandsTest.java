package quiver.app.impartial;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.app.Run;

class ImpartialCommandsTest {
    @TempDir
    Path folder;

    private static Run run(String line) {
        return Run.of(line.split(" "));
    }

    private static String firstResult(Map<String, Object> json) {
        return (String) ((Map<?, ?>) ((List<?>) json.get("moves")).get(0)).get("result");
    }

    @Test
    void solveGivesResultsThatCanBeSolvedInTurn() {
        Map<String, Object> json =
                run("solve wythoff 3 5 + bash:3 10 --json --moves 2").json();
        assertThat(json).containsEntry("winner", "first").containsEntry("nimValue", "2");
        assertThat((List<?>) json.get("moves")).hasSize(2);
        assertThat(Run.of("solve", firstResult(json), "--json").json()).containsEntry("winner", "second");
    }

    @Test
    void solveReadsStandardInputAndSpeaksChinese() {
        assertThat(Run.withInput("3\n4\n5\n", "solve", "尼姆", "-", "--lang", "zh-CN")
                        .answer())
                .contains("先手必胜", "nim 1 4 5", "异或");
    }

    @Test
    void misereValuesAreNotCalledNimValues() {
        assertThat(run("solve kayles 9 --misere --json").json())
                .containsEntry("winner", "second")
                .containsEntry("misereNimValue", "0")
                .doesNotContainKey("nimValue");
    }

    @Test
    void solveRefusesWithTheRightStatus() {
        assertThat(run("solve nim 3 -4").refusal(2)).contains("negative");
        assertThat(run("solve ring 1e18 --misere").refusal(3)).contains("limit");
        assertThat(run("solve octal:0.6 1e18 --time 50ms").refusal(3)).contains("prove no period", "time limit");
    }

    @Test
    void aGraphsPathAndNamesSurviveEveryForm() throws IOException {
        Path file = Files.writeString(folder.resolve("a + b.csv"), "from,to\nx y,=1+1\nx y,\"q\"\"\\\"\nloop,loop\n");
        Map<String, Object> json =
                Run.of("solve", "graph:" + file, "'x y'", "--json").json();
        assertThat(json.get("notes").toString()).contains("header");
        assertThat(Run.of("solve", firstResult(json), "--json").json()).containsEntry("winner", "second");
        assertThat(Run.of("solve", "graph:" + file, "loop", "--json").json()).containsEntry("winner", "draw");
        String csv = Run.of("graph", file.toString(), "--csv").answer();
        assertThat(csv).contains("\n'=1+1,P,0,\n", "\nloop,D,,\n");

        Path dot = folder.resolve("labelled.dot");
        Run.of("graph", file.toString(), "-o", dot.toString()).answer();
        assertThat(Run.of("graph", dot.toString(), "--csv").answer()).isEqualTo(csv);
    }

    @Test
    void aGraphsColumnsLineUpUnderChineseNames() throws IOException {
        Path file = Files.writeString(folder.resolve("names.txt"), "起点甲乙 -> b\nb -> 终\n");
        assertThat(Run.of("graph", file.toString(), "--lang", "zh").answer().lines())
                .endsWith(
                        "顶点      胜负   SG 值     必胜走法的终点",
                        "起点甲乙  P      0",
                        "b         N      1         终",
                        "终        P      0");
    }

    @Test
    void graphLaysOutASmallPosition() {
        assertThat(run("graph nim 1 1 --dot").answer()).contains("\"nim 1 1\" -> \"nim 0 1\";", "nim 1 1\\nP 0");
        assertThat(run("graph nim 1 1 --misere --csv").answer()).contains("nim 1 1,N,1,nim 0 1");
        assertThat(run("graph nim 1e18").refusal(3)).contains("10,000 positions");
    }

    @Test
    void tableWritesEachFormat() {
        assertThat(run("table kayles --to 11 --last 3 --json").json())
                .containsEntry("values", List.of(4, 2, 6))
                .containsEntry("losing", List.of(0))
                .containsEntry("largest", Map.of("value", 6, "at", 11));
        assertThat(run("table wythoff --to 1 --json").json())
                .containsEntry("values", List.of(List.of(0, 1), List.of(1, 2)));
        assertThat(run("table wythoff --to 3 --set a=1 --csv").answer())
                .isEqualTo("b,value,outcome\n0,1,N\n1,2,N\n2,0,P\n3,4,N\n");
        assertThat(run("table grundy --to 3 --format b-file").answer()).isEqualTo("0 0\n1 0\n2 0\n3 1\n");
        assertThat(run("table bash:2 --to 7 --misere").answer()).contains("Losing positions (3): 1 4 7");
        assertThat(run("table wythoff --to 3 --set k=1").refusal(2)).contains("a, b");
    }

    @Test
    void plotsAreWellFormedAndStaySmall() throws Exception {
        for (String table : List.of("kayles --to 0", "kayles --to 1e6", "wythoff --to 0", "wythoff --to 500")) {
            Path plot = folder.resolve("plot.svg");
            run("table " + table + " --last 1 --svg " + plot).answer();
            var document =
                    DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(plot.toFile());
            assertThat(document.getElementsByTagName("rect").getLength()).isBetween(2, 30_000);
        }
    }

    @Test
    void periodIsProvedOrItsSearchIsStated() {
        assertThat(run("period kayles --json").json())
                .containsEntry("proved", true)
                .containsEntry("period", "12")
                .containsEntry("preperiod", "71");
        assertThat(run("period octal:0.6 --to 999").answer()).contains("No period is proved by heaps 0 to 999");
        assertThat(run("period wythoff").refusal(2)).contains("try table or guess");
    }

    @Test
    void solveUsesTheValuesThatPeriodSaved() {
        String checkpoint = " --checkpoint " + folder.resolve("values");
        run("period octal:0.127" + checkpoint).answer();
        assertThat(run("solve octal:0.127 1e30 --time 200ms --moves 0" + checkpoint)
                        .answer())
                .contains("period 4");
    }

    @Test
    void judgeListsAndAnswers() {
        assertThat(run("judge").answer().lines()).hasSize(13);
        assertThat(Run.withInput("2 1\n8 4\n", "judge", "poj-1067").answer()).isEqualTo("0\n1\n");
        assertThat(run("judge poj-1068").refusal(2)).contains("did you mean poj-1067?");
    }

    @Test
    void playSurvivesMistakesAndUndoesWithoutLimit() {
        String game = Run.withInput(
                        "3 -> 7\nundo\nhint\n1 4 5\nundo\nredo\nhistory\nquit\n",
                        "play",
                        "nim",
                        "3",
                        "4",
                        "5",
                        "--seed",
                        "1")
                .answer();
        assertThat(game)
                .contains(
                        "3 -> 7 is not legal",
                        "nothing to undo",
                        "A winning move: take 2 from heap 1",
                        "2. Second: take");
        assertThat(game.split("First plays", -1)).hasSize(2);
    }

    @Test
    void theTopLevelWinsEveryWonGame() {
        for (int seed = 0; seed < 5; seed++) {
            assertThat(run("play kayles 9 + wythoff 4 7 --side none --seed " + seed)
                            .answer())
                    .endsWith("First wins.\n");
            assertThat(run("play kayles 9 --misere --side none --seed " + seed).answer())
                    .endsWith("Second wins.\n");
        }
    }
}
