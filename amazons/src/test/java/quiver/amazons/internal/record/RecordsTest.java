package quiver.amazons.internal.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;
import quiver.amazons.Game;
import quiver.amazons.GameRecord;
import quiver.amazons.Move;
import quiver.amazons.Plain;
import quiver.amazons.Ply;
import quiver.amazons.Position;
import quiver.amazons.internal.record.WritableFormat.Detail;
import quiver.support.BadInputException;
import quiver.support.LimitException;
import quiver.support.internal.Messages;

class RecordsTest {
    static final List<String> SPELLINGS = List.of(
            "d1-d7/g7 j7-h5/h9 g1-g4/e6",
            "Club night, board A1\r\r1. d1-d7 (g7) j7-h5?? (h9)\r2. g1-\rg4 (e6)!\r",
            "D1-D7xG7 J7-H5xH9 G1-G4xE6",
            "1.d1–d7,g7; j7–h5,h9;\n2.g1–g4,e6;",
            "1. D1 - D7 (G7)\t2. J7 - H5 (H9)\r\n3. G1 - G4 (E6)",
            "\ufeff１．ｄ１－ｄ７（ｇ７）\u3000ｊ７－ｈ５（ｈ９）\n２．ｇ１－ｇ４（ｅ６）",
            "d1d7,d7g7 j7h5,h5h9 g1g4,g4e6",
            "d10-d4/g4 j4-h6/h2 g10-g7/e5",
            "933336\n395717\n966644\n",
            "303666 967478 606345",
            "move DJDDGD\nmove JDHFHB\nmove GJGGEE",
            "93, 33, 36, 39, 57, 17, 96, 66, 44",
            "[P1 \"a\"]\n[Variant \"Amazons\"]\n\n1. d1d7 P@g7 2. j7h5 P@h9 3. g1g4 P@e6 *",
            "[Event \"e\"]\n[White \"a\"]\n[Result \"1-0\"]\n1. d1-d7/g7 {a\nb} 1... j7-h5/h9 2. g1-g4/e6 resign",
            "#[AM][甲队][乙队][先手胜][2026.08.01 09:30 北京][2026 CCGC];\r\n1 d1d7(g7) j7h5(h9)\r\n2 g1g4(e6)",
            "#[AM][甲][乙][胜负关系] 2018/8/3；\n1  DJDDGD JDHFHB\n2 GJGGEE\n3 ",
            "(;FF[4]GM[18]SZ[10];B[djddgd];W[jdhfhb];B[gjggee])",
            "A title\n(;FF[4]GM[18]PB[b]PW[w]RE[1-0]\n;W[djddgd]\n;B[jdhfhb]\n;W[gjggee])",
            "(;GM[18]IP[3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3[PPpp\\] w - - 0 1];W[d1-d7/g7];B[j7-h5/h9](;W[g1-g4/e6])(;W[g1-g2/g1]))",
            "(;GM[1]SZ[10]AB[da][ga][ad][jd]AW[ag][jg][dj][gj];B[da];B[dg];B[gg];W[jg];W[he];W[hi];B[ga];B[gd];B[ef];W[])",
            "<GAME-INFO-START>\nRed Amazons:\n A4 D7 G4 J4\n<GAME-INFO-END>\n<BOARD-SETUP-START>\nRED-AMAZONS=A4, D1, G1, J4\nBLUE-AMAZONS=A7, D10, G10, J7\n"
                    + "ARROWS=\nCOLUMNS=10\nROWS=10\n<BOARD-SETUP-END>\n<MOVE-HISTORY-START>\nRed/Blue\n  1. D1 - D7 (G7)\t  2. J7 - H5 (H9)\n  3. G1 - G4 (E6)\n<MOVE-HISTORY-END>",
            "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3[PPpp] w - - 0 1\nd1-d7/g7 j7-h5/h9 g1-g4/e6",
            "{\"fen\":\"3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3 w\",\"moves\":[\"d1-d7/g7\",\"j7-h5/h9\",\"g1-g4/e6\"]}");

    private static final String NONE = "{\"x0\":-1,\"y0\":-1,\"x1\":-1,\"y1\":-1,\"x2\":-1,\"y2\":-1}";
    private static final String FIRST = "{\"x0\":2,\"y0\":0,\"x1\":2,\"y1\":5,\"x2\":5,\"y2\":5}";
    private static final String SECOND = "{\"x0\":7,\"y0\":5,\"x1\":5,\"y1\":3,\"x2\":5,\"y2\":1}";
    private static final String LOG =
            "[{\"output\":{}},{\"0\":{\"response\":" + FIRST + "}},{\"output\":{}},{\"1\":{\"content\":\""
                    + SECOND.replace("\"", "\\\"") + "\"}},{\"output\":{}},{\"0\":{\"response\":" + FIRST
                    + "}},{\"output\":{\"display\":{\"winner\":1,\"err\":\"INVALIDMOVE\"}}}]";
    static final List<String> BOTZONE = List.of(
            "2\n-1 -1 -1 -1 -1 -1\n2 0 2 5 5 5\n7 5 5 3 5 1",
            "{\"requests\":[" + NONE + "," + SECOND + "],\"responses\":[" + FIRST + "]}",
            LOG,
            "{\"_id\":\"1\",\"players\":[{\"type\":\"bot\",\"bot\":\"a\"},{\"type\":\"human\"}],\"log\":" + LOG
                    + "}\n");

    private final List<String> warnings = new ArrayList<>();

    private List<GameRecord> read(String text) {
        return read(text, Archive.EVERY_GAME, false);
    }

    private List<GameRecord> read(String text, int game, boolean skipIllegal) {
        List<GameRecord> games = new ArrayList<>();
        Archive.read(
                new BufferedReader(new StringReader(text)),
                new Archive.Request(Messages.concat("f"), game, null, skipIllegal),
                games::add,
                warning -> warnings.add(warning.toString()));
        return games;
    }

    private static Game randomGame(Position start, int length, SplittableRandom random) {
        Game game = Game.from(start);
        while (game.moves().size() < length && game.position().winner().isEmpty()) {
            List<Move> moves = game.position().legalMoves();
            game = game.play(moves.get(random.nextInt(moves.size())));
        }
        return game;
    }

    @ParameterizedTest
    @FieldSource("SPELLINGS")
    void readsEverySpellingOfOneGame(String text) {
        assertThat(read(text)).singleElement().satisfies(game -> {
            assertThat(game.start()).isEqualTo(Position.start());
            assertThat(game.moves()).hasToString("[d1-d7/g7, j7-h5/h9, g1-g4/e6]");
        });
    }

    @ParameterizedTest
    @FieldSource("BOTZONE")
    void readsBotzone(String text) {
        assertThat(read(text + "\n" + text)).hasSize(2).allSatisfy(game -> {
            assertThat(game.start()).isEqualTo(Position.start(8, 8));
            assertThat(game.moves()).hasToString("[c1-c6/f6, h6-f4/f2]");
        });
        assertThat(warnings).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("quiver.amazons.record.Records#formats")
    void whatAFormatHoldsSurvivesARoundTrip(String name) {
        WritableFormat format = RecordFormats.named(name);
        boolean comments = format.detail().compareTo(Detail.COMMENTS) >= 0;
        SplittableRandom random = new SplittableRandom(1);
        String nasty = "队[1]］{a}\\ \"q\" (;B[aa]) d1-d2/d3";
        List<GameRecord> records = new ArrayList<>();
        for (int i = 0; i < 60; i++) {
            Position start = name.equals("ccgc") || i % 3 == 0 ? Position.start() : Plain.randomPosition(random);
            Game game = randomGame(start, random.nextInt(100), random);
            List<Ply> plies = game.moves().stream()
                    .map(move -> new Ply(move, comments && random.nextInt(9) == 0 ? nasty + "\n\n#2" : "", List.of()))
                    .map(ply -> format.detail() == Detail.VARIATIONS ? withVariation(ply) : ply)
                    .toList();
            records.add(new GameRecord(
                    start, Map.of("White", nasty, "Black", "]", "Event", "["), i % 2 == 0 ? nasty + "\nx" : "", plies));
        }
        List<GameRecord> back = read(
                records.stream().map(record -> format.write(record, "UTF-8")).collect(Collectors.joining()));
        if (format.detail() == Detail.LAST_POSITION) {
            // A FEN without a queen is not told from prose.
            assertThat(back.stream().map(GameRecord::start).toList())
                    .isEqualTo(records.stream()
                            .map(GameRecord::end)
                            .filter(end -> end.fen().matches("(?i).*q.*"))
                            .toList());
        } else {
            assertThat(back.stream().map(RecordsTest::withoutResult).toList()).isEqualTo(records);
            assertThat(warnings).isEmpty();
        }
        assertThat(records).allMatch(record -> format.whatIsLost(record).isEmpty());
    }

    private static Ply withVariation(Ply ply) {
        return new Ply(ply.move(), ply.comment(), ply.comment().isEmpty() ? List.of() : List.of(List.of(ply)));
    }

    private static GameRecord withoutResult(GameRecord record) {
        Map<String, String> tags = new HashMap<>(record.tags());
        tags.remove("Result");
        return new GameRecord(record.start(), tags, record.comment(), record.plies());
    }

    @Test
    void sgfKeepsItsVariationsAndSetUp() {
        String text =
                "(;GM[18]SZ[4:3]AB[ac]AW[da]AA[bb:cb]C[root](;B[acabaa]C[x](;W[dadbda])(;W[dacada]C[y]))(;B[acbcac])(;B[acccac];W[dadbda]))";
        GameRecord game = read(text).get(0);
        assertThat(game.start().fen()).isEqualTo("3q/1**1/Q3 w");
        assertThat(game.plies()).extracting(ply -> ply.variations().size()).containsExactly(2, 1);
        assertThat(read(RecordFormats.named("sgf").write(game, "UTF-8"))).containsExactly(game);
        assertThat(RecordFormats.named("plain").whatIsLost(game)).get().hasToString("variations");
    }

    @Test
    void findsWhereUnmarkedGamesBegin() {
        SplittableRandom random = new SplittableRandom(2);
        List<List<Move>> games = new ArrayList<>();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < 20; i++) {
            games.add(randomGame(Position.start(), i % 2 == 0 ? 100 : 10 + i, random)
                    .moves());
            text.append(games.get(i).stream().map(Move::toString).collect(Collectors.joining(" ")))
                    .append(i % 2 == 0 ? "\n" : "\n\n");
        }
        assertThat(read(text.toString())).extracting(GameRecord::moves).isEqualTo(games);
        assertThat(read(text.toString(), 7, false))
                .extracting(GameRecord::moves)
                .containsExactly(games.get(6));
    }

    @Test
    void namesFollowTheFirstMoverWhateverItsColour() {
        assertThat(read("(;GM[18]PB[second]PW[first]RE[B+R];W[djddgd])").get(0).tags())
                .containsEntry("White", "first")
                .containsEntry("Result", "0-1");
        assertThat(read("[White \"second\"]\n[Black \"first\"]\nj7-h5/h9 d1-d7/g7 a7-a8/a9 a4-b4/c4 d10-e10/f10")
                        .get(0)
                        .tags())
                .containsEntry("White", "first");
    }

    @Test
    void warnsOfTwoReadingsOfAWrongResultAndOfRemarks() {
        read("b1-b3/c2");
        read("[FEN \"Q1q w\"]\n[Result \"0-1\"]\na1-b1/a1");
        read("d1-d7/g7\nand so on");
        assertThat(warnings)
                .satisfiesExactly(
                        warning -> assertThat(warning).contains("read as 6x6", "also legal on 5x5"),
                        warning -> assertThat(warning).contains("says that the second mover won"),
                        warning -> assertThat(warning).contains("line 2", "and so on"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1. d1-d7/g7 j7-h5/h9~1. d1-d7/g7~2. d10-d5/d4|game 2, line 3: move 2, 'd10-d5/d4': d10-d5/d4 is illegal: the amazon is blocked at d7",
                "d1-d7/g7 j7-h5/h9~g1-g4/ee|game 1, line 2: cannot read 'g1-g4/ee'",
                "d1-d7/g7 oops|line 1: cannot read 'oops'",
                "1. d1-d7/g7 j7-h5/h9~2. what|line 2: cannot read 'what'",
                "1. d1-d7/g7 j7-h5~2. g1-g4/e6|line 1: a move needs three squares, and 'j7-h5' has 2",
                "d1-d7/g7 k7-h5/h9|leaves the 10x10 board",
                "93, 33, 36, 39|needs three squares",
                "(;GM[18];B[djddgd]~;W[jdhf])|line 2: cannot read 'jdhf'",
                "(;GM[18];B[djddgd]|the file ends",
                "(;GM[18];B[djddgd]);W[jdhfhb]|outside the brackets",
                "(;GM[18];B[djddgd](;W[jdhfhb])(;W[djddgd]))|move 2, 'djddgd'",
                "(;GM[1];B[dj];B[dd])|needs three points",
                "{\"log\":[|bad JSON",
                "just words|holds no Amazons game"
            })
    void quotesWhatItCannotUse(String text, String message) {
        assertThatThrownBy(() -> read(text.replace('~', '\n')))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void anIllegalGameDoesNotHideTheOthers() {
        String text = "1. d1-d7/g7\n1. d1-d10/g7\n1. g1-g4/e6";
        assertThat(read(text, 3, false)).hasSize(1);
        assertThat(read(text, Archive.EVERY_GAME, true)).hasSize(2);
        assertThat(warnings).singleElement().asString().contains("game 2", "left out");
    }

    @Test
    void aCommentAtTheTopIsNotJson() {
        GameRecord game = read("{\"quoted\" words}\n{\"a\": 1}\nd1-d7/g7").get(0);
        assertThat(game.comment()).startsWith("\"quoted\"");
        GameRecord likeJson = new GameRecord(game.start(), Map.of(), "\"a\": 1", game.plies());
        assertThat(read(RecordFormats.named("plain").write(likeJson, "UTF-8"))).containsExactly(likeJson);
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> read("(;GM[18]" + "(;".repeat(100_000))).isInstanceOf(LimitException.class);
        assertThatThrownBy(() -> read("{\"log\":" + "[".repeat(100_000))).isInstanceOf(BadInputException.class);
    }

    /** {@code -Dfuzz=3000000} runs it for longer. */
    @Test
    void damagedRecordsAreReadOrRefusedAndWhatIsReadCanBeWritten() {
        int rounds = Integer.getInteger("fuzz", 10_000);
        SplittableRandom random = new SplittableRandom(rounds);
        List<String> seeds = new ArrayList<>(SPELLINGS);
        seeds.addAll(BOTZONE);
        int accepted = 0;
        for (int round = 0; round < rounds; round++) {
            StringBuilder text = new StringBuilder(seeds.get(random.nextInt(seeds.size())));
            for (int edits = random.nextInt(1, 4); edits > 0; edits--) {
                String donor = seeds.get(random.nextInt(seeds.size())) + "\\{}[]()\n\0９-1null";
                int from = random.nextInt(donor.length());
                int at = random.nextInt(text.length() + 1);
                text.replace(
                        at,
                        at + random.nextInt(4),
                        donor.substring(from, Math.min(donor.length(), from + random.nextInt(1 << random.nextInt(6)))));
            }
            List<GameRecord> games;
            try {
                games = read(text.toString());
            } catch (BadInputException | LimitException refused) {
                continue;
            } catch (RuntimeException e) {
                throw new AssertionError(text.toString(), e);
            }
            accepted++;
            warnings.clear();
            WritableFormat format =
                    RecordFormats.named(List.of("plain", "digits", "sgf").get(round % 3));
            assertThat(read(format.write(games.get(0), "UTF-8")))
                    .as(text.toString())
                    .extracting(GameRecord::moves)
                    .containsExactly(games.get(0).moves());
        }
        assertThat(accepted).isBetween(rounds / 50, rounds / 2);
    }
}
