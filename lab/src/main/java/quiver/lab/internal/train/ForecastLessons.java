package quiver.lab.internal.train;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.exact.Rehearsal;
import quiver.amazons.internal.exact.Rehearsal.Lesson;
import quiver.amazons.internal.exact.Rehearsal.Option;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.forecast.Log2;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.search.TreeSearch;
import quiver.support.Budget;

/** Walks down proofs at random, from small boards and from the endgames of large ones, and has each position taught. */
final class ForecastLessons {
    private static final int[][] SMALL_BOARDS = {
        {5, 5}, {5, 6}, {6, 5}, {7, 4}, {4, 7}, {4, 8}, {6, 6}, {6, 6}, {6, 6}, {5, 7}
    };
    private static final double FROM_ENDGAMES = 0.2;
    private static final int WALKS_AN_ENDGAME = 60;
    private static final int SIMULATIONS = 24;

    record Sample(Board board, int target, Lesson lesson) {}

    private final @Nullable String fen;
    private final SplittableRandom random;
    private final TreeSearch search;
    private final List<Board> endgame = new ArrayList<>();
    private int walksLeft;

    /** With a {@code fen}, every walk starts at that position, or a few random moves on. */
    ForecastLessons(@Nullable String fen, SplittableRandom random) {
        this.fen = fen;
        this.random = random;
        search = new TreeSearch(Settings.standard(), random.nextLong());
    }

    /** At least {@code count} new samples. */
    List<Sample> draw(ForecastNetwork network, int count) {
        Rehearsal rehearsal = new Rehearsal(network, random);
        List<Sample> samples = new ArrayList<>();
        while (samples.size() < count) {
            boolean isEndgame = fen == null && random.nextDouble() < FROM_ENDGAMES;
            int target = random.nextInt(isEndgame ? 2 : 8) == 0 ? random.nextInt(-3, 6) : 1;
            walk(rehearsal, isEndgame ? endgame() : smallBoard(), target, samples);
        }
        return samples;
    }

    private Board smallBoard() {
        int[] size = SMALL_BOARDS[random.nextInt(SMALL_BOARDS.length)];
        Board board = Board.of(fen == null ? Position.start(size[0], size[1]).fen() : fen);
        for (int moves = random.nextInt(3); moves > 0 && board.canMove(); moves--) {
            board.play(board.randomMove(random));
        }
        return board;
    }

    private Board endgame() {
        if (--walksLeft < 0) {
            walksLeft = WALKS_AN_ENDGAME;
            endgame.clear();
            int size = random.nextInt(4) == 0 ? 8 : 10;
            Board board = Board.of(Position.start(size, size).fen());
            for (int ply = 0; ply < size * size / 2 && board.canMove(); ply++) {
                search.moveTo(board);
                search.run(Budget.standard().withThreads(1), SIMULATIONS);
                board = board.after(
                        ply < 2 ? board.randomMove(random) : search.best().move());
                endgame.add(board);
            }
        }
        return endgame.get(random.nextInt(endgame.size() * 2 / 3, endgame.size()))
                .copy();
    }

    private void walk(Rehearsal rehearsal, Board start, int startTarget, List<Sample> samples) {
        Board board = start;
        int target = startTarget;
        while (true) {
            // The prover forecasts positions both before and after it takes their territories away.
            if (random.nextBoolean()) {
                target = rehearsal.reduce(board, target);
            }
            Lesson lesson = rehearsal.lesson(board, target);
            samples.add(new Sample(board, target, lesson));
            Option[] options = lesson.options();
            if (options.length == 0 || lesson.label().odds < 0 && lesson.label().loss < 4) {
                return;
            }
            Option chosen;
            if (lesson.label().odds + random.nextGaussian() > 0) {
                // A rival is taught too, or the network would never learn why it was passed over.
                Board rival = new Board();
                int rivalTarget = Rehearsal.play(
                        board, draw(options, option -> -0.6 * option.cost()).move(), target, rival);
                samples.add(new Sample(rival, rivalTarget, rehearsal.lesson(rival, rivalTarget)));
                chosen = draw(options, option -> -2.5 * option.cost());
            } else {
                double focus = random.nextDouble(0, 1.2);
                chosen = draw(options, option -> focus * option.reply().riskyWin(0.5f) + Log2.of(option.weight()));
            }
            Board next = new Board();
            target = Rehearsal.play(board, chosen.move(), target, next);
            board = next;
        }
    }

    /** An option with a chance in proportion to 2 to the power of its weight. */
    private Option draw(Option[] options, ToDoubleFunction<Option> weight) {
        double most = Double.NEGATIVE_INFINITY;
        for (Option option : options) {
            most = Math.max(most, weight.applyAsDouble(option));
        }
        Option drawn = options[0];
        double sum = 0;
        for (Option option : options) {
            double share = Log2.power((float) (weight.applyAsDouble(option) - most));
            sum += share;
            drawn = random.nextDouble() * sum < share ? option : drawn;
        }
        return drawn;
    }
}
