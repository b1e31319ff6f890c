package quiver.amazons.internal.exact;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static quiver.amazons.internal.AmazonsMessages.PROOFS;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Moves;
import quiver.support.Budget;
import quiver.support.internal.AtomicFiles;

/**
 * Writes the winner's strategy in the format of {@code docs/certificates.md}. It asks the provers for each of the winner's
 * moves, which their table mostly still knows. A <em>claim</em> is a board seen from its mover, whether that is the winner,
 * and the winner's free moves.
 */
public final class CertificateWriter {
    private static final int FILLING_NODES = 20_000;
    private static final int QUICK_CLAIMS = 300;
    /** The start is its own mirror image, and few later positions are. */
    private static final int MIRRORED_PLIES = 2;

    private final ProverPool provers;
    private final Filler filler;
    private final HomeBound homeBound;
    private final Reducer reducer;
    private final Killers[] killers = new Killers[Prover.DEEPEST + 2];
    private final DeepKillers deepKillers;
    private final KeptClaims kept;
    private final CertificateOutput out;
    private final int width;
    private final Budget budget;
    private long claims;

    private CertificateWriter(ProverPool provers, KeptClaims kept, CertificateOutput out, int width, Budget budget) {
        this.provers = provers;
        this.kept = kept;
        this.out = out;
        this.width = width;
        this.budget = budget;
        filler = new Filler(provers.table);
        homeBound = new HomeBound(filler);
        reducer = new Reducer(filler);
        Arrays.setAll(killers, ply -> new Killers(homeBound));
        deepKillers = new DeepKillers(homeBound, killers, new Allowance());
    }

    /** The winner must be known, from a proof of about so much {@code work}. A spent budget throws. */
    public static void write(
            Path file, String fen, int width, boolean moverWins, long work, ProverPool provers, Budget budget) {
        provers.allowWork(Long.MAX_VALUE);
        KeptClaims kept = new KeptClaims(work, budget);
        AtomicFiles.write(file, bytes -> {
            String winner = fen.endsWith("w") == moverWins ? "white" : "black";
            bytes.write(("quiver certificate 1\n" + fen + " " + winner + "\n").getBytes(US_ASCII));
            CertificateOutput out = new CertificateOutput(bytes);
            out.number(kept.bits, 1);
            new CertificateWriter(provers, kept, out, width, budget).prove(Board.of(fen), moverWins, 0, 0);
            out.finish();
        });
    }

    private void prove(Board board, boolean winnerMoves, int free, int ply) throws IOException {
        if (++claims % 4096 == 0) {
            budget.check();
            budget.progress().report("certificate, positions", claims, 0);
        }
        if (byCounting(board, winnerMoves, free)) {
            return;
        }
        int killer = winnerMoves ? killers[ply].winner(board, 1 - free) : Moves.NONE;
        if (killer != Moves.NONE) {
            byMove(board, killer, free, ply);
        } else if (byTerritories(board, winnerMoves, free, ply)) {
            return;
        } else if (winnerMoves && ply > MIRRORED_PLIES) {
            bySearch(board, true, free, ply);
        } else if (!asKept('A', board, winnerMoves, free)
                && !(ply <= MIRRORED_PLIES && asKept('I', mirrored(board), winnerMoves, free))) {
            long before = claims;
            out.number('K', 1);
            bySearch(board, winnerMoves, free, ply);
            out.number(kept.keep(board, winnerMoves, free, claims - before), 3);
        }
    }

    private boolean byCounting(Board board, boolean winnerMoves, int free) throws IOException {
        Board winners = winnerMoves ? board : board.passed();
        if (!homeBound.leads(winners, (winnerMoves ? 1 : 0) - free, winnerMoves)
                || !homeBound.wasPlain(winners, winnerMoves)) {
            return false;
        }
        int[] filling = filler.filling(homeBound.filled, homeBound.moves, FILLING_NODES);
        if (filling == null) {
            return false;
        }
        out.number('C', 1);
        out.squares(homeBound.raidersLow, homeBound.raidersHigh);
        out.number(filling.length, 1);
        for (int move : filling) {
            out.move(move);
        }
        return true;
    }

    /** Splits off all that the {@link Reducer} would, or one room of it if that is everything. */
    private boolean byTerritories(Board board, boolean winnerMoves, int free, int ply) throws IOException {
        Board rest = board.copy();
        int worth = reducer.removeTerritories(rest);
        Board part = board.copy();
        part.remove(rest);
        if (isVoid(rest)) {
            new Rooms().takeFirst(rest.set(board), part);
            worth = reducer.removeTerritories(part.copy());
        }
        if (isVoid(part) || isVoid(rest)) {
            return false;
        }
        split(part, winnerMoves ? -worth : worth, rest, winnerMoves, free, ply);
        return true;
    }

    private void bySearch(Board board, boolean winnerMoves, int free, int ply) throws IOException {
        if (bySideRoom(board, winnerMoves, free, ply)) {
            return;
        }
        if (!winnerMoves) {
            byReplies(board, free, ply);
            return;
        }
        int move = deepKillers.winner(ply, board, 1 - free);
        if (move != Moves.NONE) {
            byMove(board, move, free, ply);
            return;
        }
        move = provers.findMove(board, 1 - free, true, budget).move();
        if (move == Moves.NONE) {
            budget.check();
            throw PROOFS.badInput("certificate.refuted");
        }
        if (move == Moves.FREE) {
            out.number('F', 1);
            prove(board.passed(), false, free - 1, ply + 1);
        } else {
            long before = claims;
            byMove(board, move, free, ply);
            if (homeBound.leads(board.after(move).passed(), -free, false)) {
                killers[ply].add(move);
            } else if (claims - before < QUICK_CLAIMS) {
                deepKillers.add(ply, move);
            }
        }
    }

    /** The cases of {@link SideRoom}: the winner answers in the room, or starts there and answers in the rest. */
    private boolean bySideRoom(Board board, boolean winnerMoves, int free, int ply) throws IOException {
        reducer.removeTerritories(board.copy());
        Board smallest = reducer.sideRoom();
        if (smallest == null) {
            return false;
        }
        Board room = smallest.copy();
        Board rest = board.copy();
        rest.remove(room);
        int share = margin(winnerMoves ? room.passed() : room);
        if (holds(rest, winnerMoves, free - share)) {
            split(room, share, rest, winnerMoves, free, ply);
            return true;
        }
        share = winnerMoves ? free - 1 + margin(room) : 0;
        if (winnerMoves && holds(rest.passed(), false, share)) {
            split(rest, share, room, true, free, ply);
            return true;
        }
        return false;
    }

    private int margin(Board room) {
        return SideRoom.margin(room, this::reaches);
    }

    private boolean holds(Board board, boolean winnerMoves, int free) {
        return winnerMoves ? reaches(board, 1 - free) == Answer.YES : reaches(board, 1 + free) == Answer.NO;
    }

    private Answer reaches(Board board, int target) {
        Answer answer = provers.reaches(board, target, budget);
        if (answer == Answer.OPEN) {
            budget.check();
        }
        return answer;
    }

    /** Both boards are seen from the mover of the whole. */
    private void split(Board part, int share, Board rest, boolean winnerMoves, int free, int ply) throws IOException {
        out.number('S', 1);
        out.squares(part.openLow(), part.openHigh());
        out.number(share, 1);
        prove(winnerMoves ? part.passed() : part, false, share, ply);
        prove(rest, winnerMoves, free - share, ply);
    }

    private void byMove(Board board, int move, int free, int ply) throws IOException {
        out.number('M', 1);
        out.move(move);
        prove(board.after(move), false, free, ply + 1);
    }

    private void byReplies(Board board, int free, int ply) throws IOException {
        int[] replies = board.sortedMoves();
        out.number('R', 1);
        out.number(replies.length, 2);
        for (int reply : replies) {
            prove(board.after(reply), true, free, ply + 1);
        }
        if (free < 0) {
            prove(board.passed(), true, free + 1, ply + 1);
        }
    }

    private boolean asKept(char kind, Board board, boolean winnerMoves, int free) throws IOException {
        int slot = kept.find(board, winnerMoves, free);
        if (slot >= 0) {
            out.number(kind, 1);
            out.number(slot, 3);
        }
        return slot >= 0;
    }

    private Board mirrored(Board board) {
        Board image = new Board();
        for (int square = 0; square < 10 * width; square++) {
            int cell = Cells.of(square % width, square / width);
            int twin = Cells.of(width - 1 - square % width, square / width);
            if (Cells.contains(board.emptyLow, board.emptyHigh, cell)) {
                image.emptyLow |= Cells.low(twin);
                image.emptyHigh |= Cells.high(twin);
            } else if (Cells.contains(board.moverLow, board.moverHigh, cell)) {
                image.moverLow |= Cells.low(twin);
                image.moverHigh |= Cells.high(twin);
            } else if (Cells.contains(board.opponentLow, board.opponentHigh, cell)) {
                image.opponentLow |= Cells.low(twin);
                image.opponentHigh |= Cells.high(twin);
            }
        }
        return image;
    }

    private static boolean isVoid(Board board) {
        return (board.openLow() | board.openHigh()) == 0;
    }
}
