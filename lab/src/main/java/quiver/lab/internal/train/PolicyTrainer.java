package quiver.lab.internal.train;

import static quiver.amazons.internal.evaluation.Kernel.LANES;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.search.Policy;
import quiver.amazons.internal.search.Ranker;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.search.Traits;
import quiver.lab.internal.job.GameJob;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;

/**
 * Fits a {@link Policy} to the evaluation, by stochastic gradient descent. It plays games that pick among the best few steps,
 * as a search would, and learns from every step of each position and from every arrow of those few.
 */
public final class PolicyTrainer {
    private static final float RATE = 0.004f;
    private static final int STEPS_FOLLOWED = 4;
    /** Past these log-odds the choice of move matters little. */
    private static final float DECIDED = 3.5f;

    /** How often the evaluation's best step, and arrow, was among the eight that the policy favoured, late in training. */
    public record Recall(double steps, double arrows) {}

    private final Ranker ranker;
    private final Traits traits = new Traits();
    private final float[] weights = new float[Traits.WEIGHTS];
    private final int[][] places = new int[Board.MOST_STEPS][Traits.COUNT];
    private final float[] guesses = new float[Board.MOST_STEPS];
    /** For steps and arrows: the choices with more than a batch of moves, and those where the best was in the batch. */
    private final int[] choices = new int[2];

    private final int[] hits = new int[2];
    private float rate;

    private PolicyTrainer(Settings settings) {
        ranker = new Ranker(settings.evaluators().get());
    }

    /** Saves the policy. The same seed gives the same file. */
    public static Recall train(List<String> assignments, int games, long seed, Path output, Budget budget) {
        AtomicFiles.requireWritable(output);
        PolicyTrainer trainer = new PolicyTrainer(Settings.standard().with(assignments));
        for (int game = 0; game < games; game++) {
            budget.check();
            budget.progress().report("games", game, games);
            if (game == games / 2) {
                Arrays.fill(trainer.choices, 0);
                Arrays.fill(trainer.hits, 0);
            }
            trainer.rate = RATE * (games - game) / games;
            trainer.play(game % 4 == 3 ? 8 : 10, GameJob.randomFor(seed, game));
        }
        short[] stored = new short[Traits.WEIGHTS];
        for (int i = 0; i < stored.length; i++) {
            stored[i] = (short)
                    Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(trainer.weights[i] * Policy.ONE)));
        }
        new Policy(stored).write(output);
        return new Recall(trainer.recall(0), trainer.recall(1));
    }

    private double recall(int kind) {
        return (double) hits[kind] / Math.max(1, choices[kind]);
    }

    private void play(int size, SplittableRandom random) {
        Board board = Board.of(Position.start(size, size).fen());
        board.play(board.randomMove(random));
        board.play(board.randomMove(random));
        boolean decided = false;
        while (board.canMove() && !decided) {
            int[] moves = new int[Math.min(STEPS_FOLLOWED, learn(board, Moves.NONE))];
            Arrays.setAll(moves, ranker::move);
            decided = Math.abs(ranker.score(0)) > DECIDED;
            for (int i = 0; i < moves.length; i++) {
                board.step(moves[i]);
                learn(board, moves[i]);
                board.step(moves[i]);
                moves[i] = ranker.move(0);
            }
            board.play(moves[Math.min(random.nextInt(moves.length), random.nextInt(moves.length))]);
        }
    }

    /** Returns the number of moves, which the ranker holds in order. */
    private int learn(Board board, int step) {
        int count = ranker.rank(board, step, Board.MOST_STEPS);
        traits.lookAt(board, step != Moves.NONE);
        float meanError = 0;
        int ahead = 0;
        for (int i = 0; i < count; i++) {
            System.arraycopy(traits.of(ranker.move(i)), 0, places[i], 0, Traits.COUNT);
            guesses[i] = 0;
            for (int place : places[i]) {
                guesses[i] += weights[place];
            }
            ahead += guesses[i] >= guesses[0] ? 1 : 0;
            meanError += error(i) / count;
        }
        for (int i = 0; i < count; i++) {
            for (int place : places[i]) {
                weights[place] += rate * (error(i) - meanError);
            }
        }
        if (count > LANES) {
            choices[step == Moves.NONE ? 0 : 1]++;
            hits[step == Moves.NONE ? 0 : 1] += ahead <= LANES ? 1 : 0;
        }
        return count;
    }

    private float error(int rank) {
        return Policy.merit(ranker.score(0) - ranker.score(rank)) - guesses[rank];
    }
}
