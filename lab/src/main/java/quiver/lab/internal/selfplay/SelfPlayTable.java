package quiver.lab.internal.selfplay;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;
import quiver.amazons.Position;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Endgame;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.forecast.ForecastNetwork;
import quiver.amazons.internal.search.Candidate;
import quiver.amazons.internal.search.Odds;
import quiver.amazons.internal.search.Ranker;
import quiver.amazons.internal.search.Settings;
import quiver.amazons.internal.search.TreeSearch;
import quiver.lab.internal.job.GameJob;
import quiver.support.Budget;

/**
 * Plays a game and labels its positions by TD(λ). The search also meets steps and positions that no game would, so
 * some random ones beside the game are labelled too.
 */
final class SelfPlayTable implements GameJob.Table {
    private static final double LAMBDA = 0.7;
    private static final double RANDOM_MOVES = 0.02;
    private static final double DETOURS = 0.2;
    private static final int DETOUR_NODES = 4;
    /** Past these log-odds a game teaches little, so only one in four is played out. */
    private static final double DECIDED = 7;

    private static final int SMALL_BOARD = 40;
    private static final int OPENING_NODES = 60;
    private static final int OPENING_CHOICES = 40;
    /** The positions that the prover may visit for each simulation of a move. */
    private static final int PROOF_NODES = 30;

    private final TreeSearch search;
    private final TreeSearch detourSearch;
    private final Settings settings;
    private final ProverPool provers = new ProverPool(ForecastNetwork.bundled());
    private final @Nullable String fen;
    private final int nodes;
    private final long seed;
    private final ByteBuffer samples = ByteBuffer.allocate(4 * 100 * Samples.BYTES);
    private final ByteBuffer searches = ByteBuffer.allocate(100 * (3 + GameSamples.MOST_MOVES * 2 * Integer.BYTES));

    private record Turn(Board board, int best, double chance, boolean followed, List<GameSamples.Visit> visits) {}

    SelfPlayTable(Settings settings, @Nullable String fen, int nodes, long seed) {
        this.fen = fen;
        search = new TreeSearch(settings, seed);
        detourSearch = new TreeSearch(settings, seed);
        this.settings = settings;
        this.nodes = nodes;
        this.seed = seed;
    }

    @Override
    public byte[] play(int game, Budget budget) {
        SplittableRandom random = GameJob.randomFor(seed, game);
        search.reset(random.nextLong());
        detourSearch.reset(random.nextLong());
        samples.clear();
        searches.clear();
        provers.clear();
        Board board = Board.of(fen == null ? randomStart(random).fen() : fen);
        Ranker ranker = new Ranker(settings.suiting(board).evaluators().get());
        open(board, random, budget);
        boolean toTheEnd = random.nextInt(4) == 0;
        List<Turn> turns = new ArrayList<>();
        while (board.canMove()) {
            Candidate best = think(search, board, nodes, budget);
            boolean givenUp = !toTheEnd && Math.abs(best.logOdds()) > DECIDED;
            boolean followed = !givenUp && random.nextDouble() >= RANDOM_MOVES;
            turns.add(new Turn(board.copy(), best.move(), Odds.chanceOf(best.logOdds()), followed, visits()));
            if (givenUp) {
                break;
            }
            labelRandomStep(board, ranker, random);
            if (random.nextDouble() < DETOURS) {
                labelDetour(board.copy(), random, budget);
            }
            board.play(followed ? best.move() : board.randomMove(random));
        }
        prove(turns, budget);
        label(turns);
        return GameSamples.pack(
                Arrays.copyOf(samples.array(), samples.position()),
                Arrays.copyOf(searches.array(), searches.position()));
    }

    private List<GameSamples.Visit> visits() {
        return search.candidates(Integer.MAX_VALUE).stream()
                .filter(candidate -> candidate.visits() > 0)
                .sorted(Comparator.comparingInt(Candidate::visits).reversed())
                .limit(GameSamples.MOST_MOVES)
                .map(candidate -> new GameSamples.Visit(candidate.move(), candidate.visits()))
                .toList();
    }

    private static Position randomStart(SplittableRandom random) {
        int draw = random.nextInt(100);
        if (draw < 80) {
            return draw < 60 ? Position.start() : Position.start(8, 8);
        }
        return Position.start(random.nextInt(4, draw < 90 ? 7 : 11), random.nextInt(4, draw < 90 ? 8 : 11));
    }

    /** On a small board random moves decide the game, so most of its opening's are drawn from the search's best. */
    private void open(Board board, SplittableRandom random, Budget budget) {
        boolean isSmall = board.emptyCount() <= SMALL_BOARD;
        for (int moves = random.nextInt(1, 5); moves > 0 && board.canMove(); moves--) {
            if (isSmall && random.nextInt(4) > 0) {
                think(detourSearch, board, OPENING_NODES, budget);
                List<Candidate> best = detourSearch.candidates(OPENING_CHOICES);
                board.play(best.get(random.nextInt(1 + random.nextInt(best.size())))
                        .move());
            } else {
                board.play(board.randomMove(random));
            }
        }
    }

    /** Puts proved results in place of the estimates, from the end of the game for as long as they come quickly. */
    private void prove(List<Turn> turns, Budget budget) {
        for (int i = turns.size() - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            Endgame endgame = new Endgame(provers, turn.board());
            provers.allowNodes((long) PROOF_NODES * nodes);
            endgame.decide(budget);
            budget.check();
            if (!endgame.isDecided()) {
                return;
            }
            boolean wins = endgame.margin().least() > 0;
            int move = wins ? endgame.provedMove() : turn.best();
            turns.set(i, new Turn(turn.board(), move, wins ? 1 : 0, false, turn.visits()));
        }
    }

    private static void playRandomly(Board board, int moves, SplittableRandom random) {
        for (int i = 0; i < moves && board.canMove(); i++) {
            board.play(board.randomMove(random));
        }
    }

    private static Candidate think(TreeSearch search, Board board, int nodes, Budget budget) {
        search.moveTo(board);
        search.run(budget, nodes);
        budget.check();
        return search.best();
    }

    private void label(List<Turn> turns) {
        double nextChance = 0;
        for (int i = turns.size() - 1; i >= 0; i--) {
            Turn turn = turns.get(i);
            double chance = turn.followed() ? turn.chance() + LAMBDA * (1 - nextChance - turn.chance()) : turn.chance();
            GameSamples.encodeSearch(samples.position() / Samples.BYTES, turn.visits(), searches);
            Samples.encode(turn.board(), Cells.NONE, chance, samples);
            turn.board().step(turn.best());
            labelStep(turn.board(), turn.best(), chance);
            nextChance = chance;
        }
    }

    private void labelRandomStep(Board before, Ranker ranker, SplittableRandom random) {
        Board board = before.copy();
        int step = Moves.stepOf(board.randomMove(random));
        board.step(step);
        ranker.rank(board, step, 1);
        labelStep(board, step, Odds.chanceOf(ranker.score(0)));
    }

    private void labelStep(Board stepped, int step, double shootersChance) {
        stepped.pass();
        Samples.encode(stepped, Moves.to(step), 1 - shootersChance, samples);
    }

    private void labelDetour(Board board, SplittableRandom random, Budget budget) {
        playRandomly(board, random.nextInt(1, 3), random);
        if (board.canMove()) {
            Candidate best = think(detourSearch, board, DETOUR_NODES, budget);
            Samples.encode(board, Cells.NONE, Odds.chanceOf(best.logOdds()), samples);
        }
    }
}
