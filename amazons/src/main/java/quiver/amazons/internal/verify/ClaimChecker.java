package quiver.amazons.internal.verify;

import static quiver.amazons.internal.AmazonsMessages.PROOFS;
import static quiver.amazons.internal.verify.Mailbox.BLOCKED;
import static quiver.amazons.internal.verify.Mailbox.EMPTY;
import static quiver.amazons.internal.verify.Mailbox.LOSER;
import static quiver.amazons.internal.verify.Mailbox.WINNER;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.function.LongConsumer;

/**
 * Reads one proof of a <em>claim</em>: the winner wins this board, with this side to move and so many free moves. A
 * negative number of free moves is the loser's. Each kind of proof is one method, which returns only if it holds.
 */
final class ClaimChecker {
    static final int MOST_SLOT_BITS = 22;

    /** Twice what the longest game needs, and little enough for the stack. */
    private static final int DEEPEST = 1000;

    private static final int WORDS_A_SLOT = 5;
    /** Marks a square that the loser can walk to. */
    private static final byte OPEN = 4;

    private record Claim(Mailbox board, boolean winnerMoves, int free) {}

    private final InputStream in;
    private final LongConsumer progress;
    private final byte[] buffer = new byte[1 << 16];
    private final int[] pending = new int[Mailbox.SIZE];
    private int buffered;
    private int taken;
    /** For each slot, a proved claim: its packed board, and then its turn and free moves, or 0 if there is none. */
    private long[] slots = {};

    private long claims;

    ClaimChecker(InputStream in, LongConsumer progress) {
        this.in = in;
        this.progress = progress;
    }

    /** Reads to the end, and returns the number of claims that were proved. */
    long verify(Mailbox board, boolean winnerMoves) throws IOException, Flaw {
        int slotBits = number(1);
        require(slotBits <= MOST_SLOT_BITS, "slot");
        slots = new long[WORDS_A_SLOT << slotBits];
        prove(new Claim(board, winnerMoves, 0), 0);
        require(taken == buffered && in.read() < 0, "long");
        return claims;
    }

    private void prove(Claim claim, int depth) throws IOException, Flaw {
        require(depth < DEEPEST, "deep");
        if (++claims % 100_000 == 0) {
            progress.accept(claims);
        }
        switch (number(1)) {
            case 'M' -> byMove(claim, depth);
            case 'F' -> byFreeMove(claim, depth);
            case 'R' -> byReplies(claim, depth);
            case 'C' -> byCounting(claim);
            case 'S' -> bySplitting(claim, depth);
            case 'K' -> andKeep(claim, depth);
            case 'A' -> asKept(claim.board(), claim);
            case 'I' -> asKept(claim.board().mirrored(), claim);
            default -> require(false, "kind");
        }
    }

    /** The winner needs one good move. */
    private void byMove(Claim claim, int depth) throws IOException, Flaw {
        require(claim.winnerMoves(), "turn");
        follow(claim, move(), depth);
    }

    private void byFreeMove(Claim claim, int depth) throws IOException, Flaw {
        require(claim.winnerMoves() && claim.free() > 0, "free");
        prove(new Claim(claim.board(), false, claim.free() - 1), depth + 1);
    }

    /** Every option of the loser's must be answered. With none, the game is over. */
    private void byReplies(Claim claim, int depth) throws IOException, Flaw {
        require(!claim.winnerMoves(), "turn");
        int[] replies = claim.board().moves(LOSER);
        int answered = number(2);
        if (answered != replies.length) {
            throw new Flaw(PROOFS.say("flaw.replies", answered, replies.length));
        }
        for (int reply : replies) {
            follow(claim, reply, depth);
        }
        if (claim.free() < 0) {
            prove(new Claim(claim.board(), true, claim.free() + 1), depth + 1);
        }
    }

    private void follow(Claim claim, int move, int depth) throws IOException, Flaw {
        Mailbox next = claim.board().copy();
        try {
            require(next.play(move, claim.winnerMoves() ? WINNER : LOSER), "illegal");
            prove(new Claim(next, !claim.winnerMoves(), claim.free()), depth + 1);
        } catch (Flaw flaw) {
            flaw.moves.addFirst(Mailbox.text(move));
            throw flaw;
        }
    }

    /**
     * Each move of the loser's burns a square that it can walk to, so it has no more moves than there are such open
     * squares. The winner shows moves of its own that use no open square. An amazon who stands next to one, or next to
     * an enemy, must shoot back at the square that she leaves, so the loser never gets further, nor in the way.
     *
     * <p>Raiders stay out of those moves. Instead, on the winner's first turn, one of them steps onto an open square and
     * shoots back: a move more for the winner, and one fewer for the loser. The loser, moving first, can take two squares.
     */
    private void byCounting(Claim claim) throws IOException, Flaw {
        Mailbox board = claim.board().copy();
        int loserMoves = markOpenSquares(board);
        int winnerMoves = claim.free();
        long[] landings = new long[3];
        for (int raiders = number(1); raiders > 0; raiders--) {
            int raider = square();
            require(board.cells[raider] == WINNER, "raid");
            board.cells[raider] = BLOCKED;
            for (int direction : Mailbox.DIRECTIONS) {
                int landing = raider + direction;
                landings[landing / 64] |= board.cells[landing] == OPEN ? 1L << landing % 64 : 0;
            }
        }
        if (Long.bitCount(landings[0]) + Long.bitCount(landings[1]) + Long.bitCount(landings[2])
                >= (claim.winnerMoves() ? 1 : 3)) {
            winnerMoves++;
            loserMoves--;
        }
        for (int moves = number(1); moves > 0; moves--) {
            int move = move();
            int from = move >> 16;
            require(board.play(move, WINNER), "home");
            require((move & 255) == from || !(board.touches(from, OPEN) || board.touches(from, LOSER)), "door");
            winnerMoves++;
        }
        if (winnerMoves < loserMoves + (claim.winnerMoves() ? 1 : 0)) {
            throw new Flaw(PROOFS.say("flaw.count", winnerMoves, loserMoves));
        }
    }

    private int markOpenSquares(Mailbox board) {
        int waiting = 0;
        int open = 0;
        for (int at = 0; at < Mailbox.SIZE; at++) {
            if (board.cells[at] == LOSER) {
                pending[waiting++] = at;
            }
        }
        while (waiting > 0) {
            int at = pending[--waiting];
            for (int direction : Mailbox.DIRECTIONS) {
                if (board.cells[at + direction] == EMPTY) {
                    board.cells[at + direction] = OPEN;
                    pending[waiting++] = at + direction;
                    open++;
                }
            }
        }
        return open;
    }

    /**
     * A part that touches no other square is a game of its own. If the winner wins it as second player with some of the
     * free moves, and wins the rest with the others, it wins the whole by answering wherever the loser plays.
     */
    private void bySplitting(Claim claim, int depth) throws IOException, Flaw {
        Mailbox rest = claim.board().copy();
        Mailbox part = rest.copy();
        Arrays.fill(part.cells, BLOCKED);
        for (int squares = number(1); squares > 0; squares--) {
            int at = square();
            require(rest.cells[at] != BLOCKED, "part");
            part.cells[at] = rest.cells[at];
            rest.cells[at] = BLOCKED;
        }
        for (int at = 0; at < Mailbox.SIZE; at++) {
            if (part.cells[at] != BLOCKED) {
                require(!rest.touches(at, EMPTY) && !rest.touches(at, WINNER) && !rest.touches(at, LOSER), "part");
            }
        }
        int share = (byte) number(1);
        prove(new Claim(part, false, share), depth + 1);
        prove(new Claim(rest, claim.winnerMoves(), claim.free() - share), depth + 1);
    }

    /** A claim is kept only after its proof, so that no proof can lean on itself. */
    private void andKeep(Claim claim, int depth) throws IOException, Flaw {
        prove(claim, depth + 1);
        int slot = slot();
        System.arraycopy(claim.board().packed(), 0, slots, slot, WORDS_A_SLOT - 1);
        slots[slot + WORDS_A_SLOT - 1] = (long) claim.free() << 2 | turnOf(claim);
    }

    /** The whole board is compared. More free moves can only help. */
    private void asKept(Mailbox board, Claim claim) throws IOException, Flaw {
        int slot = slot();
        long kept = slots[slot + WORDS_A_SLOT - 1];
        require(
                Arrays.equals(board.packed(), 0, WORDS_A_SLOT - 1, slots, slot, slot + WORDS_A_SLOT - 1)
                        && (kept & 3) == turnOf(claim)
                        && kept >> 2 <= claim.free(),
                "kept");
    }

    private static int turnOf(Claim claim) {
        return claim.winnerMoves() ? 1 : 2;
    }

    private int slot() throws IOException, Flaw {
        int slot = WORDS_A_SLOT * number(3);
        require(slot < slots.length, "slot");
        return slot;
    }

    private int move() throws IOException {
        return square() << 16 | square() << 8 | square();
    }

    private int square() throws IOException {
        return Mailbox.place(number(1));
    }

    private int number(int bytes) throws IOException {
        int number = 0;
        for (int i = 0; i < bytes; i++) {
            if (taken == buffered) {
                buffered = in.readNBytes(buffer, 0, buffer.length);
                taken = 0;
            }
            if (buffered == 0) {
                throw new EOFException();
            }
            number = number << 8 | buffer[taken++] & 255;
        }
        return number;
    }

    private static void require(boolean holds, String rule) throws Flaw {
        if (!holds) {
            throw new Flaw(PROOFS.say("broken." + rule));
        }
    }
}
