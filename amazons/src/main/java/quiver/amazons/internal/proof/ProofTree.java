package quiver.amazons.internal.proof;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.TreeMap;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.exact.Answer;
import quiver.amazons.internal.exact.Endgame;
import quiver.amazons.internal.exact.ProofAttempt;
import quiver.amazons.internal.exact.Prospect;
import quiver.amazons.internal.exact.ProverPool;
import quiver.amazons.internal.exact.Symmetry;
import quiver.amazons.internal.forecast.Log2;
import quiver.amazons.internal.search.Settings;
import quiver.support.Budget;

/**
 * A best-first search for who wins, by proof numbers that are forecasts of work. A leaf that looks small enough is a {@link
 * Task}; one that does not, or that came back open, is split into its moves. A winner takes the move that looks cheapest, after
 * the {@link Adviser}'s doubt, and leaves it if it turns out dear. A loser's most dangerous move comes first, since it
 * is the likeliest to end the attempt.
 */
public final class ProofTree {

    /** Down to here, moves are always listed and their results always kept. */
    private static final int TOP_LEVELS = 2;

    private static final long TOP_WORK = 1 << 20;
    private static final long MOST_WORK = 1 << 26;
    /** Large forecasts run 30 times too high and more, so a task up to this size may end within {@link #MOST_WORK}. */
    private static final float LARGEST_TASK = 33;

    private static final float PATIENCE = 1;
    /** Another move must look this much cheaper before the one in hand is left. */
    private static final float LOYALTY = 1.5f;
    /** Log-odds by the engine. */
    private static final float HOPELESS = -1.5f;

    private static final float SURVEY_SHARE = 0.002f;
    private static final float LONGEST_SURVEY = 1 << 25;

    final ProofNode root;
    private final Adviser adviser;
    private final ProverPool provers;
    private final boolean easiestFirst;
    private long workBefore;
    private long startNanos;

    /**
     * With {@code easiestFirst}, the first moves of the likely loser are taken in that order, which settles most of them in
     * a given time.
     *
     * @throws quiver.support.LimitException if the position is too open
     */
    public ProofTree(Board board, ProverPool provers, Settings engine, boolean easiestFirst) {
        new Endgame(provers, board).requireWithinReach();
        this.provers = provers;
        adviser = new Adviser(engine);
        this.easiestFirst = easiestFirst;
        root = new ProofNode(board);
    }

    /** Whether the side to move wins. */
    public Answer answer() {
        return root.wins;
    }

    /** {@link Moves#NONE} unless the side to move is proved to win. */
    public int winningMove() {
        return root.winningMove;
    }

    public long work() {
        return root.work;
    }

    /** Works until the winner is known or the budget is spent, and calls {@code changed} after each task. */
    public void grow(Crew crew, Runnable changed, Budget budget) {
        workBefore = root.work;
        startNanos = System.nanoTime();
        while (root.isOpen() && !budget.isSpent()) {
            List<ProofNode> leaves = new ArrayList<>();
            collect(root, leaves, crew.appetite(), budget);
            List<Task> tasks = leaves.stream().map(ProofTree::taskFor).toList();
            boolean[] done = new boolean[tasks.size()];
            boolean[] needless = {false};
            crew.attempt(
                    tasks,
                    (attempt, index) -> {
                        if (!done[index] && leaves.get(index).isNeeded()) {
                            done[index] = true;
                            take(leaves.get(index), attempt, budget);
                            needless[0] = leaves.stream().noneMatch(ProofNode::isNeeded);
                            changed.run();
                            ProofStanding standing = standing();
                            budget.progress().report(standing.activity(), standing.refuted(), standing.options());
                        }
                    },
                    budget.withCancellation(() -> needless[0]));
        }
    }

    public ProofStanding standing() {
        ProofNode loser = root.isHopeful() ? root.openFavourite().orElse(root) : root;
        OptionalDouble workLeft = root.workLeft();
        Duration timeLeft = null;
        if (workLeft.isPresent() && root.work > workBefore) {
            double secondsAWork = (System.nanoTime() - startNanos) / 1e9 / (root.work - workBefore);
            timeLeft = Duration.ofSeconds((long) Math.min(1e15, workLeft.getAsDouble() * secondsAWork));
        }
        int options = loser.children.stream().mapToInt(child -> child.twins).sum();
        return loser.equals(root)
                ? new ProofStanding(null, refutedMoves(root), options, 0, timeLeft)
                : new ProofStanding(Moves.text(loser.move), refutedMoves(loser), options, refutedMoves(root), timeLeft);
    }

    private static int refutedMoves(ProofNode node) {
        return node.children.stream()
                .mapToInt(child -> child.wins == Answer.YES ? child.twins : 0)
                .sum();
    }

    /** Adds leaves that are all needed if the forecasts are right. */
    private void collect(ProofNode node, List<ProofNode> leaves, int most, Budget budget) {
        if (node.children.isEmpty() && node.cost() > LARGEST_TASK && node.board.canMove()) {
            split(node, budget);
        }
        if (node.children.isEmpty()) {
            leaves.add(node);
            return;
        }
        long advice = adviser.advise(node, budget);
        if (advice > 0) {
            charge(node, advice);
            update(node);
        }
        List<ProofNode> ranked = ranked(node);
        if (node.isHopeful() && ranked.get(0).work == 0 && !ranked.get(0).isVetted) {
            survey(node, budget);
            ranked = ranked(node);
        }
        node.favourite = ranked.get(0);
        for (ProofNode child : node.isHopeful() ? ranked.subList(0, 1) : ranked) {
            if (leaves.size() < most) {
                collect(child, leaves, most, budget);
            }
        }
    }

    private List<ProofNode> ranked(ProofNode node) {
        // Where no move looks dangerous, finishing the one in hand shows progress, and reuses its work in the table.
        float loyalty = node.odds < HOPELESS && node.isAdvised() ? Float.POSITIVE_INFINITY : LOYALTY;
        boolean byEase = easiestFirst && node.depth() < TOP_LEVELS && !node.isHopeful();
        return node.openChildren()
                .sorted(Comparator.comparingDouble(
                        child -> (byEase ? child.toWin : child.toLose + Adviser.doubt(node, child))
                                - (child.equals(node.favourite) ? loyalty : 0)))
                .toList();
    }

    /** Looks closely at the moves that have not been tried, before one is. */
    private void survey(ProofNode node, Budget budget) {
        Map<Integer, ProofNode> untried = new LinkedHashMap<>();
        node.openChildren().filter(child -> child.work == 0).forEach(child -> untried.put(child.move, child));
        float effort = Math.min(LONGEST_SURVEY, SURVEY_SHARE * Log2.power(node.toWin));
        long before = provers.work();
        List<Prospect> prospects = provers.survey(node.board, untried.keySet(), effort, budget);
        for (Prospect prospect : prospects) {
            ProofNode child = Objects.requireNonNull(untried.get(prospect.move()));
            child.toLose = prospect.toLose();
            child.isVetted = prospect.equals(prospects.get(0));
        }
        charge(node, provers.work() - before);
        update(node);
    }

    private static Task taskFor(ProofNode leaf) {
        // The likely loser's first moves are what progress is counted in, so no task above them is given long.
        boolean isAbove = leaf.parent == null || leaf.depth() < TOP_LEVELS && leaf.parent.isHopeful();
        long patience = isAbove ? 0 : (long) Log2.power(leaf.cost() + PATIENCE);
        return new Task(leaf.board, Math.max(TOP_WORK, Math.min(MOST_WORK, patience)));
    }

    private void take(ProofNode leaf, ProofAttempt attempt, Budget budget) {
        charge(leaf, Math.max(1, attempt.work()));
        if (attempt.answer() != Answer.OPEN) {
            settle(leaf, attempt.answer(), attempt.move(), budget);
        } else if (!budget.isSpent()) {
            split(leaf, budget);
        }
    }

    private static void charge(ProofNode spender, long work) {
        for (ProofNode node = spender; node != null; node = node.parent) {
            node.work += work;
        }
    }

    /** Restores what a checkpoint leaves out, once its nodes are in place. */
    void resume(ProofNode node, Budget budget) {
        node.children.forEach(child -> resume(child, budget));
        node.favourite = node.openChildren()
                .filter(child -> child.work > 0)
                .max(Comparator.comparingLong(child -> child.work))
                .orElse(null);
        if (!node.isOpen()) {
            tellProvers(node, budget);
        } else if (!node.children.isEmpty() && node.openChildren().findAny().isEmpty()) {
            // The results of two runs, put together, may leave nothing to try.
            conclude(node, budget);
        } else if (!node.children.isEmpty() && !node.isHopeful()) {
            node.shareCost();
        }
    }

    /** A certificate is written from the provers' table, so it must know what was settled up here. */
    private void tellProvers(ProofNode node, Budget budget) {
        provers.remember(node.board, node.wins == Answer.YES, node.work, budget);
        if (node.wins == Answer.YES) {
            provers.remember(node.board.after(node.winningMove), false, node.work, budget);
        }
    }

    private void settle(ProofNode node, Answer wins, int winningMove, Budget budget) {
        node.wins = wins;
        node.winningMove = winningMove;
        if (node.depth() >= TOP_LEVELS) {
            node.children = List.of();
            node.favourite = null;
        }
        tellProvers(node, budget);
        if (node.parent != null && node.parent.isOpen()) {
            conclude(node.parent, budget);
        }
    }

    /** One move that leaves the opponent lost wins. Without one, and with none left to try, the mover loses. */
    private void conclude(ProofNode node, Budget budget) {
        Optional<ProofNode> lost =
                node.children.stream().filter(child -> child.wins == Answer.NO).findFirst();
        if (lost.isPresent()) {
            settle(node, Answer.YES, lost.get().move, budget);
        } else if (node.openChildren().findAny().isEmpty()) {
            settle(node, Answer.NO, Moves.NONE, budget);
        } else {
            update(node);
        }
    }

    private void split(ProofNode node, Budget budget) {
        listChildren(node, budget);
        if (!node.isHopeful()) {
            node.shareCost();
        }
        update(node);
    }

    /** Of moves with mirrored results, the first in a certificate's order stands for all. */
    void listChildren(ProofNode node, Budget budget) {
        Symmetry symmetry = new Symmetry();
        Map<Board, Integer> firstTo = new TreeMap<>(Board::compare);
        Map<Integer, Integer> twins = new HashMap<>();
        for (int move : node.board.sortedMoves()) {
            Board folded = new Board();
            symmetry.fold(node.board.after(move), folded);
            twins.merge(firstTo.computeIfAbsent(folded, first -> move), 1, Integer::sum);
        }
        node.children = provers.survey(node.board, firstTo.values(), 0, budget).stream()
                .map(prospect -> new ProofNode(node, prospect, twins.getOrDefault(prospect.move(), 1)))
                .toList();
    }

    private static void update(ProofNode changed) {
        for (ProofNode node = changed; node != null && node.isOpen(); node = node.parent) {
            node.toWin = (float)
                    node.openChildren().mapToDouble(child -> child.toLose).min().orElseThrow();
            if (node.isAdvised()) {
                node.odds = (float) node.openChildren()
                        .mapToDouble(child -> -child.odds)
                        .max()
                        .orElseThrow();
            }
            // However near the end looks, a move that has taken long may take as long again.
            node.toLose = Math.max(node.costOfAll(), Log2.of(node.work + 1f));
        }
    }
}
