package quiver.amazons.internal.exact;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.forecast.Forecast;
import quiver.amazons.internal.forecast.Forecaster;
import quiver.amazons.internal.forecast.Log2;

/**
 * Sharpens forecasts by a search that proves nothing. A likely winner needs its cheapest move, and a likely loser costs
 * the sum of all its moves, so effort goes to the best few of the first and to the dearest of the second.
 */
final class Lookahead {
    /** How much a move that may fail is marked down; see {@link Forecast#riskyLoss}. */
    static final float CAUTION = 1.2f;

    private static final int DEEPEST = 24;
    private static final int FEWEST_CANDIDATES = 4;
    /** An eighth of the effort goes to first forecasts, and the rest to the best of them. */
    private static final int WORK_A_CANDIDATE = 8 * Allowance.FORECAST;

    private static final float SCORE_A_DOUBLING = -256;
    /** The least effort that can improve on a forecast. */
    static final int SMALLEST = 400;

    final MoveLister lister;
    final Forecaster forecaster;
    private final MoveStack moves;
    private final Allowance allowance;
    private final Board[] boards = new Board[DEEPEST + 1];
    private final Forecast[] forecasts = new Forecast[DEEPEST + 1];
    private final Forecast[] bests = new Forecast[DEEPEST + 1];

    Lookahead(Forecaster forecaster, HomeBound homeBound, Allowance allowance) {
        this.forecaster = forecaster;
        this.allowance = allowance;
        lister = new MoveLister(forecaster.traits, homeBound, allowance);
        moves = lister.moves;
        for (int level = 0; level <= DEEPEST; level++) {
            boards[level] = new Board();
            forecasts[level] = new Forecast();
            bests[level] = new Forecast();
        }
    }

    /** Sets {@code next} to the board after a move or a free move, and returns the opponent's target there. */
    static int play(Board board, int move, int target, Board next) {
        next.set(board);
        if (move == Moves.FREE) {
            next.pass();
            return 1 - target;
        }
        next.play(move);
        return 2 - target;
    }

    /** The score of a move whose proof is expected to take 2 to the power {@code cost}. */
    static int scoreOf(float cost) {
        return (int) (cost * SCORE_A_DOUBLING);
    }

    static float costOf(int score) {
        return score / SCORE_A_DOUBLING;
    }

    /** The network's own forecast. The next call overwrites the result. */
    Forecast of(Board board, int target) {
        boards[0].set(board);
        return foresee(0, target, 0);
    }

    /** Scores the move at {@code index} by a forecast of the opponent's position after it, and returns that. */
    Forecast judge(Board board, int target, int index) {
        return judge(0, board, target, index, 0);
    }

    /** Scores the best of the judged moves from {@code start} to {@code end} again, and leaves the best first. */
    void contest(Board board, int target, int start, int end, float effort) {
        contest(0, board, target, start, end, effort);
    }

    List<Prospect> survey(Board board, Collection<Integer> chosen, float effort) {
        Map<Integer, Float> toWin = new HashMap<>();
        for (int move : chosen) {
            moves.push(move, 0);
            toWin.put(move, judge(board, 1, moves.size() - 1).riskyWin(CAUTION));
        }
        if (effort > 2 * SMALLEST && chosen.size() > 1) {
            contest(board, 1, 0, chosen.size(), effort);
        }
        List<Prospect> prospects = IntStream.range(0, chosen.size())
                .mapToObj(i -> new Prospect(
                        moves.takeBest(i, chosen.size()),
                        toWin.getOrDefault(moves.move(i), 0f),
                        costOf(moves.score(i))))
                .toList();
        moves.truncate(0);
        return prospects;
    }

    private Forecast judge(int level, Board board, int target, int index, float effort) {
        Forecast reply = foresee(level, play(board, moves.move(index), target, boards[level]), effort);
        moves.setScore(index, scoreOf(reply.riskyLoss(CAUTION)));
        return reply;
    }

    /** Successive halving. Returns the forecast after the best move. */
    private Forecast contest(int level, Board board, int target, int start, int end, float effort) {
        int field = Math.min(end - start, Math.max(1, (int) Log2.of(effort / SMALLEST) + 1));
        int rounds = Integer.SIZE - Integer.numberOfLeadingZeros(field - 1);
        int last = end;
        for (; field > 1; field = (field + 1) / 2) {
            for (int i = start; i < start + field; i++) {
                moves.takeBest(i, last);
            }
            int best = Integer.MIN_VALUE;
            for (int i = start; i < start + field; i++) {
                Forecast reply = judge(level, board, target, i, effort / rounds / field);
                if (moves.score(i) > best) {
                    best = moves.score(i);
                    bests[level].set(reply);
                }
            }
            // A closer look mostly finds faults, so those that had none must not overtake.
            for (int i = start + field; i < last; i++) {
                moves.setScore(i, Math.min(moves.score(i), best - 1));
            }
            last = start + field;
        }
        moves.takeBest(start, end);
        return rounds == 0 ? judge(level, board, target, start, 0) : bests[level];
    }

    private Forecast foresee(int level, int target, float effort) {
        Board board = boards[level];
        Forecast forecast = forecaster.forecast(board, target, forecasts[level]);
        allowance.work += Allowance.FORECAST;
        if (effort < SMALLEST || level == DEEPEST || Log2.power(forecast.work()) < effort || allowance.isStopped()) {
            return forecast;
        }
        long end = allowance.work + (long) effort;
        int start = moves.size();
        if (lister.scan(board, target) != Moves.NONE) {
            forecast.odds = Forecast.CERTAIN;
            forecast.win = 0;
        } else if (moves.size() == start) {
            forecast.odds = -Forecast.CERTAIN;
            forecast.loss = 0;
        } else if (forecast.odds > 0) {
            seekWin(level, target, start, end);
        } else {
            sumLosses(level, target, start, end);
        }
        moves.truncate(start);
        return forecast;
    }

    private void seekWin(int level, int target, int start, long end) {
        long affordable = Math.max(0, end - allowance.work) / WORK_A_CANDIDATE;
        int judged = (int) Math.min(moves.size(), start + FEWEST_CANDIDATES + affordable);
        for (int i = start; i < judged; i++) {
            moves.takeBest(i, moves.size());
            judge(level + 1, boards[level], target, i, 0);
        }
        Forecast best =
                contest(level + 1, boards[level], target, start, judged, (float) Math.max(1, end - allowance.work));
        forecasts[level].odds = -best.odds;
        forecasts[level].win = best.riskyLoss(1);
    }

    /** A first round forecasts every move, and a second shares the effort out by those forecasts. */
    private void sumLosses(int level, int target, int start, long end) {
        int stop = moves.size();
        float weights = 0;
        float sum = 0;
        float least = Forecast.CERTAIN;
        for (int round = 0; round < 2; round++) {
            float effortAWeight = round == 0 ? 0 : (end - allowance.work) / weights;
            if (round == 1 && end - allowance.work < 2L * SMALLEST) {
                break;
            }
            sum = 0;
            least = Forecast.CERTAIN;
            for (int i = start; i < stop; i++) {
                float effort = effortAWeight * Log2.power(costOf(moves.score(i)));
                Forecast reply = judge(level + 1, boards[level], target, i, effort);
                moves.setScore(i, scoreOf(reply.riskyWin(CAUTION)));
                weights += Log2.power(reply.riskyWin(CAUTION));
                sum += Log2.power(reply.win) + Allowance.VISIT;
                least = Math.min(least, reply.odds);
            }
        }
        forecasts[level].odds = -least;
        forecasts[level].loss = Log2.of(sum);
    }
}
