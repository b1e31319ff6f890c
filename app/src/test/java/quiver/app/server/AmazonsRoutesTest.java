package quiver.app.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.InstanceOfAssertFactories.LIST;

import java.nio.charset.Charset;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import quiver.amazons.Position;
import quiver.app.server.http.Server;

@Timeout(60)
class AmazonsRoutesTest {
    private static final Client CLIENT = new Client(Server.start(0, Routes.all()));
    private static final List<String> TREE =
            List.of("#开局", "d1-d7/g7", "#a ] (b)", "(", "g1-g6/e6", "d10-d8/c8", "(", "a7-b7/c7", ")", ")", "j7-h5/h9");

    @AfterAll
    static void stop() {
        CLIENT.server().close();
    }

    @Test
    void aPositionComesWithItsLegalMoves() {
        assertThat(CLIENT.answer("amazons/position").get("legal"))
                .asInstanceOf(LIST)
                .hasSize(2176);
        assertThat(CLIENT.answer("amazons/position", "fen", "Q3/***q", "moves", List.of("A2 - B2 (C2)")))
                .containsEntry("moves", List.of("a2-b2/c2"))
                .containsEntry("board", List.of(".Q*.", "***q"))
                .containsEntry("territory", List.of("wQ*b", "***q"))
                .containsEntry("side", "black")
                .containsEntry("winner", null)
                .containsEntry("legal", List.of("d1-d2/d1"));
        assertThat(CLIENT.answer("amazons/position", "fen", "Q*q1")).containsEntry("winner", "black");
    }

    @Test
    void theBookAndTheProverJudgeSingleMoves() {
        assertThat(CLIENT.answer("amazons/book").get("moves").toString()).contains("proved=false");
        assertThat(CLIENT.answer("amazons/results", "size", 5, "height", 4))
                .containsEntry("winning", List.of("b1-b2/d2", "d1-d2/b2"))
                .containsEntry("open", List.of());
        assertThat(CLIENT.refusal(422, "amazons/results")).contains("limit");
    }

    @Test
    void badInputNamesItsPlace() {
        assertThat(CLIENT.refusal(400, "amazons/position", "moves", List.of("d1-d7/g7", "d10-d5/d4")))
                .contains("move 2", "blocked at d7");
        assertThat(CLIENT.refusal(400, "amazons/position", "fen", "Qq", "size", 6))
                .contains("not both");
        assertThat(CLIENT.refusal(400, "amazons/move", "level", 6)).contains("\"level\"", "1 to 5");
        assertThat(CLIENT.refusal(400, "amazons/move", "fen", "Qq")).contains("the game is over");
        assertThat(CLIENT.refusal(400, "amazons/review")).contains("no moves");
        assertThat(CLIENT.refusal(400, "amazons/read", "base64", "?")).contains("Base64");
        assertThat(CLIENT.refusal(400, "amazons/read", "text", "")).contains("no Amazons game");
        assertThat(CLIENT.refusal(400, "amazons/read", "text", "d1-d7/g7 d10-d5/d4"))
                .contains("line 1", "move 2");
        assertThat(CLIENT.refusal(400, "amazons/write", "tags", List.of("White")))
                .contains("NAME=VALUE");
        for (var tree : List.of(List.of("d1-d7/g7", ")"), List.of("d1-d7/g7", "("), List.of("d1-d7/g7", "d1-d7/g7"))) {
            assertThat(CLIENT.refusal(400, "amazons/write", "tree", tree)).contains("item 2");
        }
    }

    @Test
    void theMenuOffersEveryFormatThatHoldsAGame() {
        assertThat(objects(CLIENT.answer("amazons/formats", "lang", "zh"), "formats"))
                .extracting(format -> format.get("name") + " " + format.get("title") + " " + format.get("extension"))
                .startsWith("sgf SGF sgf", "plain 纯文本 txt", "digits 六位数字 txt", "ccgc 大赛棋谱 txt");
    }

    @Test
    void aBadRecordIsRefusedInChinese() {
        assertThat(CLIENT.refusal(400, "amazons/read", "text", "d1-d7/g7 oops", "lang", "zh"))
                .isEqualTo("棋谱，第 1 局，第 1 行：无法把 'oops' 读作着法");
    }

    @Test
    void recordsHaveLimits() {
        assertThat(CLIENT.refusal(422, "amazons/read", "text", "(;GM[18])\n".repeat(2001)))
                .contains("2,000 games");
        var nested = Collections.nCopies(500, List.of("d1-d7/g7", "(")).stream()
                .flatMap(List::stream)
                .toList();
        assertThat(CLIENT.refusal(422, "amazons/write", "tree", nested)).contains("400 deep");
    }

    @Test
    void everyLevelMovesLegally() {
        Position start = Position.start(6, 6);
        for (int level = 1; level <= 5; level++) {
            var answer = CLIENT.answer("amazons/move", "size", 6, "level", level, "millis", 50);
            assertThat(start.legalMoves()).contains(start.parseMove((String) answer.get("move")));
        }
    }

    @Test
    void analysisEndsWithItsTimeOrAProof() {
        var estimate = CLIENT.answer("amazons/analyse", "millis", 400, "lines", 1);
        assertThat(estimate).containsEntry("proved", false);
        assertThat(estimate.get("lines")).asInstanceOf(LIST).hasSize(1);
        assertThat(CLIENT.answer("amazons/analyse", "fen", "Q3*q1", "millis", 240_000))
                .containsEntry("proved", true)
                .containsEntry("margin", 2);
        assertThat(CLIENT.answer("amazons/analyse", "fen", "Q*q1", "millis", 240_000))
                .containsEntry("best", null);
    }

    @Test
    void aRoomOutOfReachDoesNotHideTheOthers() {
        var partly = CLIENT.answer("amazons/value", "fen", "Q9/10/9q/**********/q2*******");
        assertThat(partly).doesNotContainKey("value");
        assertThat(objects(partly, "rooms"))
                .extracting(room -> room.get("owner") + " " + room.get("empty") + " " + room.get("value"))
                .containsExactlyInAnyOrder("black 2 -2", "null 28 null");
        assertThat(CLIENT.answer("amazons/value", "fen", "Q3*q1*Qq")).containsEntry("value", "2");
    }

    @Test
    void aReviewFindsTheMoveThatThrewTheGameAway() {
        var review = CLIENT.answer("amazons/review", "fen", "Q3*q2", "moves", List.of("a1-c1/b1"), "millis", 2000);
        assertThat(objects(review, "moves").get(0))
                .containsEntry("mistake", true)
                .containsEntry("wasted", 1);
        assertThat(review).containsEntry("turningPoint", 1);
    }

    @Test
    void namesCommentsAndVariationsSurviveEveryEncoding() {
        List<String> tags = List.of("White=甲=队", "Black=<b>");
        String sgf = (String)
                CLIENT.answer("amazons/write", "tags", tags, "tree", TREE).get("text");
        for (String encoding : List.of("UTF-8", "GBK", "UTF-16")) {
            String bytes = Base64.getEncoder().encodeToString((sgf + sgf).getBytes(Charset.forName(encoding)));
            var game = Map.of("fen", Position.start().fen(), "tags", tags, "tree", TREE);
            assertThat(CLIENT.answer("amazons/read", "base64", bytes)).containsEntry("games", List.of(game, game));
        }
        assertThat(CLIENT.answer("amazons/write", "tree", TREE, "format", "plain"))
                .containsEntry("lost", "variations");
    }

    @Test
    void anIllegalGameAmongOthersIsAWarning() {
        var read = CLIENT.answer("amazons/read", "text", "1. d1-d7/g7 d10-d5/d4\n\n1. d1-d7/g7\n");
        assertThat(objects(read, "games")).hasSize(1);
        assertThat(read.get("warnings").toString()).contains("game 1", "left out");
    }

    @SuppressWarnings("unchecked")
    private static List<Map<String, Object>> objects(Map<String, Object> answer, String key) {
        return (List<Map<String, Object>>) answer.get(key);
    }
}
