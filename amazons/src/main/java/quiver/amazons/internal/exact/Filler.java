package quiver.amazons.internal.exact;

import static quiver.amazons.internal.exact.TranspositionTable.bounds;
import static quiver.amazons.internal.exact.TranspositionTable.lower;
import static quiver.amazons.internal.exact.TranspositionTable.upper;

import org.jspecify.annotations.Nullable;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.amazons.internal.board.Reach;

/**
 * How many moves one side can make alone. It reads a board's mover and empty squares; the board's opponent marks those of
 * the mover's amazons that are <em>blockers</em>, who must shoot back at the square that they leave.
 */
final class Filler {
    private static final long SALT = 0x6a09e667f3bcc908L;
    private static final int DEEPEST = 101;

    private final TranspositionTable table;
    private final Board[] boards = new Board[DEEPEST];
    private final TranspositionTable.Key[] keys = new TranspositionTable.Key[DEEPEST];
    private final MoveStack moves = new MoveStack();
    private final int[] steps = new int[Board.MOST_STEPS];
    private final int[] arrows = new int[Cells.COUNT];
    private final int[] walk = new int[Cells.COUNT];
    private final Reach reach = new Reach();
    private long nodesLeft;
    private int shuffle;

    Filler(TranspositionTable table) {
        this.table = table;
        for (int depth = 0; depth < DEEPEST; depth++) {
            boards[depth] = new Board();
            keys[depth] = new TranspositionTable.Key();
        }
    }

    /** Packed bounds: those known already, or else what {@code nodes} find. */
    int estimate(Board territory, long nodes) {
        return estimate(load(territory), nodes);
    }

    /** As {@link #estimate}, for a caller that asks only about one length. */
    boolean surelyYields(Board territory, int length, long nodes) {
        int squares = load(territory);
        return squares >= length && (movesByWalking(boards[0]) >= length || lower(estimate(squares, nodes)) >= length);
    }

    private int estimate(int squares, long nodes) {
        if (squares <= 1) {
            return bounds(squares, squares);
        }
        int known = table.find(key(0));
        return known == TranspositionTable.UNKNOWN ? search(squares, nodes) : clamp(known, squares);
    }

    /** Packed bounds after {@code nodes} more. Each {@code attempt} breaks ties between moves in another way. */
    int improve(Board territory, long nodes, int attempt) {
        shuffle = attempt;
        int result = search(load(territory), nodes);
        shuffle = 0;
        return result;
    }

    /** A move that begins a filling of {@code length} moves, or {@link Moves#NONE} if none is found. */
    int firstMove(Board territory, int length, long nodes) {
        load(territory);
        int end = listMoves(boards[0]);
        int found = Moves.NONE;
        // The filling that was found may have left its trail in the table, so look there before searching.
        for (int pass = 0; pass < 2 && found == Moves.NONE; pass++) {
            nodesLeft = pass == 0 ? 0 : nodes;
            for (int i = 0; i < end && found == Moves.NONE; i++) {
                int move = moves.takeBest(i, end);
                found = fills(child(0, move), length - 1) ? move : Moves.NONE;
            }
        }
        moves.truncate(0);
        return found;
    }

    /** A filling of at least {@code length} moves, cut to that; or null if none is found. */
    int @Nullable [] filling(Board territory, int length, long nodes) {
        int[] line = new int[length];
        load(territory);
        for (int made = 0; made < length; made++) {
            if (movesByWalking(boards[0]) >= length - made) {
                System.arraycopy(walk, 0, line, made, length - made);
                break;
            }
            line[made] = firstMove(boards[0], length - made, nodes);
            if (line[made] == Moves.NONE) {
                return null;
            }
            load(boards[child(0, line[made])]);
        }
        return line;
    }

    private int load(Board territory) {
        boards[0].set(territory);
        return trim(boards[0]);
    }

    private int search(int squares, long nodes) {
        nodesLeft = nodes;
        int known = clamp(table.find(key(0)), squares);
        int least = lower(known);
        int most = upper(known);
        if (least < most) {
            // Most territories can be filled completely; the others are climbed from below, in case time runs out.
            nodesLeft = nodes / 2;
            if (fills(0, most)) {
                least = most;
            } else if (nodesLeft >= 0) {
                most--;
            }
            nodesLeft = nodes / 2;
            least = Math.max(least, Math.min(most, greedy(0)));
        }
        while (least < most && fills(0, least + 1)) {
            least++;
        }
        most = nodesLeft >= 0 ? least : most;
        table.narrow(key(0), least, most, nodes - nodesLeft);
        return bounds(least, most);
    }

    private static int clamp(int known, int squares) {
        return bounds(Math.max(0, lower(known)), Math.min(squares, upper(known)));
    }

    /** Follows the best-looking move to the end. */
    private int greedy(int depth) {
        int known = lower(table.find(key(depth)));
        if (known == boards[depth].emptyCount() || !boards[depth].canMove()) {
            return Math.max(0, known);
        }
        int start = moves.size();
        int end = listMoves(boards[depth]);
        int best = moves.takeBest(start, end);
        int mostLeft = -1;
        for (int i = start; i < end && mostLeft < boards[depth].emptyCount() - 1; i++) {
            int move = moves.takeBest(i, end);
            int left = boards[child(depth, move)].emptyCount();
            best = left > mostLeft ? move : best;
            mostLeft = Math.max(mostLeft, left);
        }
        moves.truncate(start);
        int length = Math.max(known, 1 + greedy(child(depth, best)));
        table.narrow(keys[depth], length, TranspositionTable.MOST, length);
        return length;
    }

    /** Whether the board at {@code depth} yields {@code length} moves. False proves nothing once the nodes ran out. */
    private boolean fills(int depth, int length) {
        Board board = boards[depth];
        if (length <= 1 || board.emptyCount() < length) {
            return length <= 0 || length == 1 && board.canMove();
        }
        int known = table.find(key(depth));
        if (upper(known) < length) {
            return false;
        }
        if (lower(known) >= length || movesByWalking(board) >= length) {
            return true;
        }
        if (--nodesLeft < 0) {
            return false;
        }
        long before = nodesLeft;
        int start = moves.size();
        int end = listMoves(board);
        boolean filled = false;
        for (int i = start; i < end && !filled && nodesLeft >= 0; i++) {
            filled = fills(child(depth, moves.takeBest(i, end)), length - 1);
        }
        moves.truncate(start);
        if (filled || nodesLeft >= 0) {
            int most = filled ? TranspositionTable.MOST : length - 1;
            table.narrow(keys[depth], filled ? length : 0, most, before - nodesLeft);
        }
        return filled;
    }

    /** The moves made by single steps and shots back, each to the square with the fewest ways on, but not none. */
    private int movesByWalking(Board board) {
        long emptyLow = board.emptyLow;
        long emptyHigh = board.emptyHigh;
        int made = 0;
        for (int i = Cells.list(board.moverLow, board.moverHigh, steps) - 1; i >= 0; i--) {
            for (int cell = steps[i]; ; ) {
                int count = Cells.list(Cells.besideLow(cell) & emptyLow, Cells.besideHigh(cell) & emptyHigh, arrows);
                if (count == 0) {
                    break;
                }
                int from = cell;
                int fewest = Integer.MAX_VALUE;
                for (int j = 0; j < count; j++) {
                    int waysOn = neighbours(arrows[j], emptyLow, emptyHigh) - 1 & 15;
                    cell = waysOn < fewest ? arrows[j] : cell;
                    fewest = Math.min(fewest, waysOn);
                }
                walk[made++] = Moves.withArrow(Moves.step(from, cell), from);
                emptyLow &= ~Cells.low(cell);
                emptyHigh &= ~Cells.high(cell);
            }
        }
        return made;
    }

    private int child(int depth, int move) {
        Board next = boards[depth + 1].set(boards[depth]);
        next.play(move);
        next.pass();
        trim(next);
        return depth + 1;
    }

    /** Drops the squares that no amazon can reach and the blockers that have left, and counts what remains. */
    private int trim(Board board) {
        reach.flood(board.moverLow, board.moverHigh, board.emptyLow, board.emptyHigh);
        board.emptyLow &= reach.low;
        board.emptyHigh &= reach.high;
        // Of the blockers, who leave no empty square behind, those with none beside them are walls.
        board.moverLow &= ~board.opponentLow | Cells.aroundLow(board.emptyLow, board.emptyHigh);
        board.moverHigh &= ~board.opponentHigh | Cells.aroundHigh(board.emptyLow, board.emptyHigh);
        board.opponentLow &= board.moverLow;
        board.opponentHigh &= board.moverHigh;
        return board.emptyCount();
    }

    private TranspositionTable.Key key(int depth) {
        return keys[depth].set(SALT, boards[depth]);
    }

    /** Burning the most cornered squares first keeps the rest of the territory round. */
    private int listMoves(Board board) {
        for (int i = board.listSteps(steps) - 1; i >= 0; i--) {
            int step = steps[i];
            board.step(step);
            int count = 1;
            if (Cells.contains(board.opponentLow, board.opponentHigh, Moves.from(step))) {
                arrows[0] = Moves.from(step);
            } else {
                count = board.queenMoves(Moves.to(step)).list(arrows);
            }
            int landing = openNeighbours(board, Moves.to(step));
            for (int j = 0; j < count; j++) {
                int move = Moves.withArrow(step, arrows[j]);
                int noise = shuffle == 0 ? 0 : (move + shuffle * 0x632be5ab) * 0x9e3779b9 >>> 27;
                moves.push(move, noise - 16 * openNeighbours(board, arrows[j]) - landing);
            }
            board.step(step);
        }
        return moves.size();
    }

    private static int openNeighbours(Board board, int cell) {
        return neighbours(cell, board.emptyLow | board.moverLow, board.emptyHigh | board.moverHigh);
    }

    private static int neighbours(int cell, long low, long high) {
        return Cells.count(Cells.besideLow(cell) & low, Cells.besideHigh(cell) & high);
    }
}
