package quiver.amazons.internal.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.StringReader;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.Position;
import quiver.support.BadInputException;
import quiver.support.internal.Messages;

/** Records as other programs, and people, write them. In these tables a tilde is a line break. */
class ForeignRecordsTest {
    private static final String LUDII_STEP = "Move=[Move:mover=%d,from=%d,to=%d,actions=[Move:from=%2$d,to=%3$d]]\n";
    private static final String LUDII_ADD = "Move=[Move:mover=%d,from=%d,to=%2$d,actions=[Add:to=%2$d,what=%d]]\n";

    private final List<String> warnings = new ArrayList<>();

    private List<GameRecord> readAll(String text) {
        List<GameRecord> games = new ArrayList<>();
        Archive.read(
                new BufferedReader(new StringReader(text.replace('~', '\n'))),
                new Archive.Request(Messages.concat("f"), Archive.EVERY_GAME, null, false),
                games::add,
                warning -> warnings.add(warning.toString()));
        return games;
    }

    private GameRecord read(String text) {
        List<GameRecord> games = readAll(text);
        assertThat(games).hasSize(1);
        return games.get(0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(;GaMe[18]SiZe[10];White[djddgd])",
                "(;game[18]size[10];white[djddgd])",
                "(;Gm[18]FileFormat[3]AddBlack[dj][gj][ag][jg]AddWhite[da][ga][ad][jd];BLACK[djddgd]Comment[x])",
                "(;GM[18]IP[3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3[PPPPpppp] w - - 0 1];W[djddgd])",
                "(;GM[18]PB[a [bot]]GN[round [1] (rated)];W[djddgd]C[ [%clk 0:01] ])"
            })
    void readsDialectsOfSgf(String text) {
        assertThat(read(text).moves()).hasToString("[d1-d7/g7]");
        assertThat(warnings).isEmpty();
    }

    @Test
    void longSgfNamesKeepTheirMeaning() {
        GameRecord game = read("(;SiZe[8]PlayerBlack[a [b]]REsult[W+R]Comment[c])");
        assertThat(game.start()).isEqualTo(Position.start(8, 8));
        assertThat(game.tags()).isEqualTo(Map.of("White", "a [b]", "Result", "0-1"));
        assertThat(game.comment()).isEqualTo("c");
    }

    @ParameterizedTest
    @ValueSource(strings = {"(;GM[18]PB[name\\];W[djddgd])", "(;GM[18];MV[djddgd])"})
    void aMoveThatIsHiddenInAValueIsNotLostSilently(String text) {
        read(text);
        assertThat(warnings).singleElement().asString().contains("seems to hold a move");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2018/8/3 10:00:00 | DT[2018-08-03]
            2026.08.01 09:30  | DT[2026-08-01]
            2018年8月3日      | DT[2018-08-03]
            2018-08-03T10:00Z | DT[2018-08-03]
            20180803          | DT[2018-08-03]
            3 Aug 2018        | DT[2018-08-03]
            August 3, 2018    | DT[2018-08-03]
            13/08/2018        | DT[2018-08-13]
            2018.08.??        | DT[2018-08]
            2018-08-03,04     | DT[2018-08-03,04]
            3/8/2018          | GC[Date: 3/8/2018]
            2018/2/30         | GC[Date: 2018/2/30]
            """)
    void sgfDatesAreIso(String date, String property) {
        GameRecord game = GameRecord.of(Game.from(Position.start()), Map.of("Date", date));
        assertThat(RecordFormats.named("sgf").write(game, "UTF-8")).endsWith("SZ[10]" + property + ")\n");
    }

    /** Copying the comment for each piece would allocate some 40 GB. */
    @ParameterizedTest
    @CsvSource({"(;GM[18],;C[x],)", "(;GM[18];B[djddgd],;C[x],)", "d1-d7/g7,{x},", "d1-d7/g7{,x~,}", "d1-d7/g7~,x~,"})
    void aCommentInManyPiecesTakesLinearWork(String start, String piece, String end) {
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        GameRecord game = read(start + piece.repeat(200_000) + (end == null ? "" : end));
        assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(2L << 30);
        assertThat(game.plies().isEmpty() ? game.comment() : game.plies().get(0).comment())
                .hasSize(399_999);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 2 0 0 2 0 0~0 0 0 0 0 0 0 0~2 0 0 0 0 0 0 2~0 0 0 0 0 0 0 0~0 0 0 0 0 0 0 0~1 0 0 0 0 0 0 1~0 0 0 0 0 0 0 0~0 0 1 0 0 1 0 0 | 2q2q2/8/q6q/8/8/Q6Q/8/2Q2Q2 w
            1~0 2 0 0 2 0~2 0 0 0 0 2~0 3 0 0 0 0~0 1 0 0 0 0~1 0 0 0 0 1~0 0 0 0 1 0~7 | 1q2q1/q4q/1*4/1Q4/Q4Q/4Q1 b
            020020~200002~000000~000000~100001~010010               | 1q2q1/q4q/6/6/Q4Q/1Q2Q1 w
            0,-1,0,0~~2,0,0,2~~0,0,2,0~~0,1,0,0                     | 1q2/*2*/2*1/1Q2 b
            My game~#.q.~....~.Q.*~....                             | *1q1/4/1Q1*/4 w
            ~ 4  .  B  .  .~ 3  X  .  .  .~ 2  .  .  .  X~ 1  .  W  W  .~    a  b  c  d | 1q2/*3/3*/1QQ1 w
            """)
    void aDrawnBoardIsAPosition(String text, String fen) {
        assertThat(read(text).start().fen()).isEqualTo(fen);
        assertThat(warnings).singleElement().asString().contains("read as a board");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 2 2 0~2 0 0 2~2 0 0 2~0 2 2 0 | it lacks a sign for each side's amazons (it has 8 of '0', 8 of '2')
            0 1 0 0~0 0 3 0~0 0 0 0~0 2 0 0 | its amazons cannot be told from its other squares
            0 1 0 0~0 0 0 0~0 0 0 0 0~0 2 0 0 | row 3 has 5 squares
            """)
    void aBoardThatCannotBeReadSaysWhatIsMissing(String text, String cause) {
        assertThatThrownBy(() -> read(text)).hasMessageContaining("line 1: this looks like a board, but " + cause);
    }

    @Test
    void movesFollowABoardIfTheyCan() {
        String board = ".q..~....~....~.Q..~";
        assertThat(read(board + "b1-b3/c3").end().fen()).isEqualTo("1q2/1Q*1/4/4 b");
        GameRecord illustrated = read(board + "d1-d7/g7");
        assertThat(illustrated.start()).isEqualTo(Position.start());
        assertThat(illustrated.comment()).startsWith(".q..");
        assertThat(readAll(board + "~" + board)).hasSize(2);
    }

    @Test
    void readsLudiisTrials() {
        String moves = LUDII_STEP.formatted(1, 3, 63)
                + LUDII_ADD.formatted(1, 66, 3)
                + LUDII_STEP.formatted(2, 69, 47)
                + LUDII_ADD.formatted(2, 87, 3);
        StringBuilder trial = new StringBuilder("game=../lud/Amazons.lud\nSTART GAME OPTIONS\nEND GAME OPTIONS\n");
        List.of(30, 3, 6, 39).forEach(site -> trial.append(LUDII_ADD.formatted(0, site, 1)));
        List.of(60, 93, 96, 69).forEach(site -> trial.append(LUDII_ADD.formatted(0, site, 2)));
        trial.append(moves).append("LEGAL MOVES LIST SIZE = 80\nnumInitialPlacementMoves=8\nwinner=2\n");
        assertThat(readAll(moves + trial + trial)).hasSize(3).allSatisfy(game -> {
            assertThat(game.start()).isEqualTo(Position.start());
            assertThat(game.moves()).hasToString("[d1-d7/g7, j7-h5/h9]");
        });
        assertThat(read(trial.toString()).result()).isEqualTo("0-1");
        assertThat(warnings).isEmpty();
        assertThat(read(moves + LUDII_STEP.formatted(1, 6, 36)).moves()).hasSize(2);
        assertThat(warnings).singleElement().asString().contains("line 5", "no shot");
        assertThatThrownBy(() -> read(LUDII_STEP.formatted(1, 3, 63) + LUDII_STEP.formatted(2, 69, 47)))
                .hasMessageContaining("line 1: the step from 3 to 63 has no shot");
        assertThatThrownBy(() -> read("game=lud/Hex Amazons.lud\n" + moves)).hasMessageContaining("not of Amazons");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2~-1 -1 -1 -1 -1 -1~2 0 2 5 5 5~5 0 5 1 5 2",
                "{\"requests\":[\"2 0 2 5 5 5\",\"7 5 7 4 7 3\"],\"responses\":[\"5 0 5 1 5 2\"]}"
            })
    void anIllegalBotzoneMoveIsExplainedInBotzonesTerms(String text) {
        assertThatThrownBy(() -> read(text))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(
                        "'5 0 5 1 5 2': it is illegal: White is to move, and (5, 0) holds a black amazon");
    }
}
