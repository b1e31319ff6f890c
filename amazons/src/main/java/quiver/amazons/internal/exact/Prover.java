package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.BoundsTable.lower;
import static quiver.amazons.internal.exact.BoundsTable.upper;

import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.evaluation.Evaluator;
import quiver.support.Budget;

/**
 * One thread's depth-first proof. It asks whether a position's <em>margin</em> reaches a target: whether the mover
 * wins when the waiter also has {@code target - 1} free moves, or, if that is negative, the mover has so many. Free
 * moves may be used at any time, as in a sum of games, so zugzwangs come out right.
 */
final class Prover {
    /** Ordered, so that an answer for the opponent is its negation. */
    static final int NO = -1;

    static final int OPEN = 0;
    static final int YES = 1;

    private static final int BUSY = 2;
    private static final long SALT = 0x3c6ef372fe94f82bL;
    /** A move or a room for each square, and a free move in answer to each. */
    private static final int DEEPEST = 2 * 101;

    private static final int SHARED_FROM_SQUARES = 10;
    private static final int KILLERS = 3;
    private static final int GLANCED_MOVES = 8;
    private static final int ROUGH_NODES = 1000;
    /** Past the allowance, rooms may still be put together from the table, for this many positions. */
    private static final int ROOM_LOOK_UPS = 32;

    private static final Budget NO_DEADLINE = Budget.standard();
    private static final int BETWEEN_CHECKS = 15;
    private static final int PUT_OFF = -(1 << 28);

    private final BoundsTable table;
    private final long[] busy;
    private final Reducer reducer;
    private final MoveOrder order;
    /** For each depth, the last moves that won there. */
    private final int[][] killers = new int[DEEPEST][KILLERS];

    private final MoveStack moves = new MoveStack();
    private final Board[] boards = new Board[DEEPEST];
    private final BoundsTable.Key[] keys = new BoundsTable.Key[DEEPEST];
    private final SideRoom[] sideRooms = new SideRoom[DEEPEST];
    private Budget budget = NO_DEADLINE;
    private long nodes;
    private long nodeLimit;
    private boolean isStopped;

    /** {@code busy} is shared: it shows the positions that threads are inside, so that others take another first. */
    Prover(BoundsTable table, long[] busy, Evaluator evaluator) {
        this.table = table;
        this.busy = busy;
        reducer = new Reducer(new Filler(table));
        order = new MoveOrder(evaluator);
        for (int depth = 0; depth < DEEPEST; depth++) {
            boards[depth] = new Board();
            keys[depth] = new BoundsTable.Key();
            int below = depth + 1;
            sideRooms[depth] = new SideRoom(table, (board, target) -> reaches(below, board, target));
        }
    }

    /** Forgets the moves that worked, so that what follows does not depend on the past. */
    void clear() {
        Arrays.stream(killers).forEach(row -> Arrays.fill(row, 0));
    }

    /** The positions visited since {@link #allow}. */
    long nodes() {
        return nodes;
    }

    void allow(Budget allowed, long mostNodes) {
        budget = allowed;
        nodes = 0;
        nodeLimit = mostNodes;
        isStopped = false;
    }

    /** Answers from the table and the bounds alone. */
    int lookUp(Board board, int target) {
        allow(NO_DEADLINE, -1);
        return reaches(board, target);
    }

    /** YES, NO, or OPEN if the allowance ran out. */
    int reaches(Board board, int target) {
        return reaches(0, board, target);
    }

    private int reaches(int depth, Board board, int target) {
        boards[depth].set(board);
        return search(depth, target, false);
    }

    /** The mover's moves, most promising first. */
    int[] orderedMoves(Board board) {
        order.list(board, moves);
        order.refine(board, moves, 0);
        int[] ordered = new int[moves.size()];
        for (int i = 0; i < ordered.length; i++) {
            ordered[i] = moves.takeBest(i, ordered.length);
        }
        moves.truncate(0);
        return ordered;
    }

    private int search(int depth, int wholeTarget, boolean mayPutOff) {
        if ((++nodes & BETWEEN_CHECKS) == 0 && budget.isSpent()) {
            isStopped = true;
        }
        Board board = boards[depth];
        int target = wholeTarget - reducer.removeTerritories(board);
        int sure = withoutSearch(board, target);
        if (sure != OPEN) {
            return sure;
        }
        BoundsTable.Key key = keys[depth].set(SALT, board);
        int known = table.find(key);
        if (lower(known) >= target || upper(known) < target) {
            return lower(known) >= target ? YES : NO;
        }
        long before = nodes;
        Board room = isStopped || nodes - ROOM_LOOK_UPS > nodeLimit ? null : reducer.sideRoom();
        int answer = room == null ? OPEN : sideRooms[depth].reaches(board, room, target);
        if (answer == OPEN && (isStopped || nodes > nodeLimit)) {
            return OPEN;
        }
        boolean shared = answer == OPEN && board.emptyCount() >= SHARED_FROM_SQUARES;
        int slot = (int) key.second & busy.length - 1;
        if (shared) {
            if (mayPutOff && busy[slot] == key.first) {
                return BUSY;
            }
            busy[slot] = key.first;
        }
        answer = answer == OPEN ? searchMoves(depth, target) : answer;
        if (answer != OPEN) {
            table.narrow(
                    key,
                    answer == YES ? target : BoundsTable.LEAST,
                    answer == YES ? BoundsTable.MOST : target - 1,
                    nodes - before);
        }
        if (shared) {
            busy[slot] = 0;
        }
        return answer;
    }

    private int withoutSearch(Board board, int target) {
        if (target > 0 && !board.canMove()) {
            return NO;
        }
        if (reducer.leadsFromHome(board, target, true)) {
            return YES;
        }
        board.pass();
        boolean outlasted = reducer.leadsFromHome(board, 1 - target, false);
        board.pass();
        return outlasted ? NO : OPEN;
    }

    private int searchMoves(int depth, int target) {
        for (int killer : killers[depth]) {
            if (boards[depth].isLegal(killer) && winsAtOnce(depth, killer, target)) {
                return YES;
            }
        }
        int start = moves.size();
        order.list(boards[depth], moves);
        int answer = searchListed(depth, start, target);
        moves.truncate(start);
        if (answer == NO && target <= 0) {
            boards[depth + 1].set(boards[depth]).pass();
            return -search(depth + 1, 1 - target, false);
        }
        return answer;
    }

    /** A move wins if the opponent then misses {@code 2 - target}: the free moves stay whose they were. */
    private int searchListed(int depth, int start, int target) {
        Board board = boards[depth];
        int end = moves.size();
        for (int i = start;
                i < Math.min(end, start + GLANCED_MOVES) && board.emptyCount() >= SHARED_FROM_SQUARES;
                i++) {
            if (winsAtOnce(depth, moves.takeBest(i, end), target)) {
                remember(depth, moves.move(i));
                return YES;
            }
        }
        // The careful order costs more than most proofs do, so it waits until this one has turned out long.
        long wholeLimit = nodeLimit;
        nodeLimit = Math.min(wholeLimit, nodes + ROUGH_NODES);
        int answer = NO;
        for (int i = start; i < end && answer == NO; ) {
            boards[depth + 1].set(board).play(moves.takeBest(i, end));
            int reply = search(depth + 1, 2 - target, i > start && moves.score(i) != PUT_OFF);
            if (reply == BUSY) {
                moves.setScore(i, PUT_OFF);
            } else if (reply == OPEN && nodes <= wholeLimit && !isStopped) {
                nodeLimit = wholeLimit;
                order.refine(board, moves, i);
            } else {
                answer = -reply;
                if (answer == YES) {
                    remember(depth, moves.move(i));
                }
                i++;
            }
        }
        nodeLimit = wholeLimit;
        return answer;
    }

    private boolean winsAtOnce(int depth, int move, int target) {
        Board next = boards[depth + 1].set(boards[depth]);
        next.play(move);
        return withoutSearch(next, 2 - target) == NO;
    }

    private void remember(int depth, int killer) {
        System.arraycopy(killers[depth], 0, killers[depth], 1, KILLERS - 1);
        killers[depth][0] = killer;
    }
}
