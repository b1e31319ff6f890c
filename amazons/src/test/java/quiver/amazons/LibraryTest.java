package quiver.amazons;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import quiver.amazons.EngineSettings.Evaluation;
import quiver.amazons.internal.evaluation.Network;
import quiver.amazons.record.Records;
import quiver.amazons.review.Review;
import quiver.support.BadInputException;
import quiver.support.Budget;
import quiver.support.LimitException;
import quiver.support.Message;

/** Settings, records, reviews and rooms, as a program that uses only the public packages sees them. */
class LibraryTest {
    private static final Budget ONE_THREAD = Budget.standard().withThreads(1);

    private final List<Message> warnings = new ArrayList<>();

    @Test
    void typedSettingsAreTheWrittenOnes() {
        EngineSettings typed =
                EngineSettings.standard().withEvaluation(Evaluation.CLASSIC).with("minimax", 0.5);
        List<String> written = List.of("minimax=0.5", "evaluation=classic");
        assertThat(typed)
                .isEqualTo(EngineSettings.standard().with(written))
                .hasSameHashCodeAs(EngineSettings.standard().with(written))
                .isNotEqualTo(EngineSettings.standard());
        assertThat(new Engine(typed).analyse(Position.start(), 50, 2, ONE_THREAD))
                .isEqualTo(new Engine(written).analyse(Position.start(), ONE_THREAD, 50, 2));
        assertThatThrownBy(() -> typed.with("minimax", 2)).hasMessage("minimax runs from 0 to 1, not 2.0");
        assertThatThrownBy(() -> typed.with("minimax", Double.NaN)).isInstanceOf(BadInputException.class);
    }

    @Test
    void settingsWithTheSameNetworkAreEqual(@TempDir Path folder) {
        Path file = folder.resolve("a.network");
        Network.bundled().write(file);
        assertThat(EngineSettings.standard().withNetwork(file))
                .isEqualTo(EngineSettings.standard()
                        .withEvaluation(Evaluation.CLASSIC)
                        .withNetwork(file));
    }

    @Test
    void updatesCountAllTheSimulationsSoFar() {
        List<Long> counts = new ArrayList<>();
        Budget untilTwoUpdates = ONE_THREAD.withCancellation(() -> counts.size() == 2);
        Analysis last = new Engine()
                .analyseWithUpdates(Position.start(), 2, soFar -> counts.add(soFar.simulations()), untilTwoUpdates);
        assertThat(counts).hasSize(2).isSorted().allMatch(count -> count < last.simulations());
    }

    @Test
    void aFileInAChineseEncodingIsReadAndWrittenBack(@TempDir Path folder) throws IOException {
        String text = "#[AM][甲队][乙队][先手胜][][];\r\n1 d1d7(g7) j7h5(h9)\r\n";
        Path file = Files.writeString(folder.resolve("game.txt"), text, Charset.forName("GBK"));
        List<GameRecord> games = new ArrayList<>();
        Records.read(file, games::add, warnings::add, ONE_THREAD);
        assertThat(games).isEqualTo(Records.parse(text, warnings::add));
        assertThat(games.get(0).tag(GameRecord.WHITE)).isEqualTo("甲队");
        assertThat(Records.write(games.get(0), "ccgc")).isEqualTo(text);
        assertThat(games.get(0).withPlies(List.of()).result()).isEmpty();
        assertThatThrownBy(() -> Records.read(file, game -> {}, warnings::add, ONE_THREAD.withCancellation(() -> true)))
                .isInstanceOf(LimitException.class);
    }

    @Test
    void aRecordHoldsOnlyLegalMovesAndCannotBeChanged() {
        Position start = Position.start();
        Ply illegal = new Ply(start.parseMove("d1-d10/d9"));
        Ply legal = new Ply(start.parseMove("d1-d7/g7"), "", List.of(List.of(illegal)));
        assertThatThrownBy(() -> new GameRecord(start, Map.of(), "", List.of(legal)))
                .hasMessageContaining("blocked at d10");
        Map<String, String> tags = new HashMap<>(Map.of("White", "a"));
        GameRecord record = GameRecord.of(Game.from(start), tags);
        tags.clear();
        assertThat(record.tags()).containsKey("White").isUnmodifiable();
    }

    @Test
    void aReviewFindsTheWastedSquare() {
        Game game = Records.parse("[FEN \"Q3*q2 w\"]\na1-c1/b1", warnings::add)
                .get(0)
                .game();
        Review review = Review.of(game, new Engine(), 200, ONE_THREAD);
        assertThat(review).isEqualTo(Review.of(game, new Engine(), 200, ONE_THREAD));
        assertThat(review.turningPoint()).contains(review.moves().get(0));
        assertThat(review.moves().get(0).isMistake()).isTrue();
        assertThat(review.wastedBy(Side.WHITE)).isEqualTo(1);
        assertThat(Review.of(game.undo(), new Engine(), 1, ONE_THREAD).turningPoint())
                .isEmpty();
    }

    @Test
    void aRoomOutOfReachKeepsTheBoundsThatNeedNoSearch() {
        List<List<Room>> seen = new ArrayList<>();
        List<Room> rooms = Room.oneByOne(Position.fromFen("Q9/10/9q/**********/q2*******"), seen::add, ONE_THREAD);
        assertThat(seen).hasSize(2).first().matches(first -> first.stream().noneMatch(Room::isValued));
        assertThat(rooms).extracting(Room::isValued).containsExactly(true, false);
        assertThat(Room.sum(rooms, Room::atLeast, ONE_THREAD)).hasToString("-30");
        assertThat(Room.sum(rooms, Room::atMost, ONE_THREAD)).hasToString("26");
    }
}
