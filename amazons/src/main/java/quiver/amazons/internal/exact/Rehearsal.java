package quiver.amazons.internal.exact;

import java.util.random.RandomGenerator;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.forecast.Forecast;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.forecast.Forecaster;
import quiver.amazons.internal.forecast.Log2;
import quiver.support.Budget;

/** What a network should learn of a position: the prover's own result if that comes quickly, else its forecasts one move on. */
public final class Rehearsal {
    private static final float PROVED_BELOW = 9;
    private static final int MOST_WORK = 1 << 13;
    private static final int BEST_OPTIONS = 12;
    private static final int BEST_ONE_IN = 12;
    private static final int RANDOM_OPTIONS = 10;
    private static final Budget NO_DEADLINE = Budget.standard();

    /** An option, how many it stands for, the places of its traits' weights, and the forecast for the opponent after it. */
    public record Option(int move, float weight, int[] traits, Forecast reply) {
        public float cost() {
            return reply.riskyLoss(Lookahead.CAUTION);
        }
    }

    /** A forecast to learn. There are no options if the mover has none, or one that wins by counting. */
    public record Lesson(Forecast label, Option[] options) {}

    private final TranspositionTable table = new TranspositionTable();
    private final RandomGenerator random;
    private final Prover prover;
    private final Lookahead lookahead;
    private final Reducer reducer = new Reducer(new Filler(table));
    private final Board next = new Board();

    public Rehearsal(ForecastNetwork network, RandomGenerator random) {
        this.random = random;
        prover = new Prover(table, new Abdada(), new Forecaster(network));
        lookahead = prover.lookahead;
    }

    /** Takes the territories off the board as the prover does, and returns the target that is left. */
    public int reduce(Board board, int target) {
        return target - reducer.removeTerritories(board);
    }

    public static int play(Board board, int move, int target, Board next) {
        return Lookahead.play(board, move, target, next);
    }

    public Lesson lesson(Board board, int target) {
        Forecast label = new Forecast();
        label.set(lookahead.of(board, target));
        boolean isSmall = label.work() < PROVED_BELOW;
        Option[] options = options(board, target);
        if (options.length > 0) {
            backUp(options, label);
        }
        if (isSmall || options.length == 0) {
            table.clear();
            Answer answer = prover.reaches(board, target, MOST_WORK, NO_DEADLINE);
            float work = Log2.of((float) prover.allowance.work);
            if (answer != Answer.OPEN) {
                label.odds = answer == Answer.YES ? Forecast.CERTAIN : -Forecast.CERTAIN;
            }
            label.win = answer == Answer.OPEN ? Math.max(work, label.win) : work;
            label.loss = answer == Answer.OPEN ? Math.max(work, label.loss) : work;
        }
        return new Lesson(label, options);
    }

    /** The options with the best rough scores, and a random few that stand for the others. */
    private Option[] options(Board board, int target) {
        MoveStack moves = lookahead.lister.moves;
        boolean wins = lookahead.lister.scan(board, target) != Moves.NONE;
        int count = wins ? 0 : moves.size();
        int best = Math.min(count, BEST_OPTIONS + count / BEST_ONE_IN);
        Option[] options = new Option[Math.min(count, best + RANDOM_OPTIONS)];
        for (int i = 0; i < options.length; i++) {
            if (i >= best) {
                moves.setScore(random.nextInt(i, count), Integer.MAX_VALUE);
            }
            int move = moves.takeBest(i, count);
            float weight = i < best ? 1 : (float) (count - best) / (options.length - best);
            options[i] = new Option(move, weight, lookahead.lister.traitsOf(board, target, move), new Forecast());
        }
        moves.truncate(0);
        for (Option option : options) {
            lookahead.forecaster.forecast(next, play(board, option.move(), target, next), option.reply());
        }
        return options;
    }

    private static void backUp(Option[] options, Forecast label) {
        float listing = Allowance.REDUCTION + 2 * Allowance.FORECAST;
        float sum = 0;
        Option best = options[0];
        label.odds = -Forecast.CERTAIN;
        for (Option option : options) {
            best = option.cost() < best.cost() ? option : best;
            listing += option.weight() / 2;
            sum += option.weight() * Log2.power(option.reply().win);
            label.odds = Math.max(label.odds, -option.reply().odds);
        }
        label.win = Log2.of(listing + Log2.power(best.reply().riskyLoss(1)));
        label.loss = Log2.of(listing + sum);
    }
}
