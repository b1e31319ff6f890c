package quiver.amazons.internal.exact;

import quiver.amazons.internal.board.Board;
import quiver.amazons.internal.board.Cells;
import quiver.amazons.internal.board.Reach;

/**
 * Lemma: a side is sure of a lead in moves by staying at home, however the opponent plays.
 *
 * <p>The <em>open</em> squares are those that the opponent can walk to. The side's amazons next to them are
 * <em>blockers</em>, and its other squares are its <em>home</em>. If each blocker that moves shoots back at the square
 * she leaves, the opponent never gets in. Each of its moves then leaves one open square fewer, so it makes no more moves
 * than there are of those, while the side makes as many as {@link Filler} finds at home.
 *
 * <p>One blocker may <em>raid</em> instead: she steps onto an open square and shoots back. That is one more move for
 * the side, and one fewer for the opponent. The side may choose its raider after seeing the opponent's move.
 */
final class HomeBound {
    static final int RAID_GAIN = 2;

    private final Filler filler;
    private final Reach reach = new Reach();
    private final Board home = new Board();
    private final Board withoutRaider = new Board();
    private final int[] blockers = new int[Cells.COUNT];

    /** What the last lead that was proved rests on: its raiders, and so many moves on this board. */
    long raidersLow;

    long raidersHigh;
    Board filled = home;
    int moves;

    HomeBound(Filler filler) {
        this.filler = filler;
    }

    /** True proves that the board's mover can make {@code lead} more moves than the opponent; false, nothing. */
    boolean leads(Board board, int lead, boolean movesFirst) {
        reach.flood(board.opponentLow, board.opponentHigh, board.emptyLow, board.emptyHigh);
        long openLow = reach.low & board.emptyLow;
        long openHigh = reach.high & board.emptyHigh;
        int needed = lead + Cells.count(openLow, openHigh);
        if (needed <= 0 || needed - RAID_GAIN > Cells.count(board.emptyLow ^ openLow, board.emptyHigh ^ openHigh)) {
            return needed <= 0 && yields(home, 0, 0, 0);
        }
        home.set(board).keep(~reach.low, ~reach.high);
        // The filler takes the opponent's set to mark the blockers.
        home.opponentLow = Cells.aroundLow(reach.low, reach.high) & home.moverLow;
        home.opponentHigh = Cells.aroundHigh(reach.low, reach.high) & home.moverHigh;
        // A blocker with no square at home beside her can raid at no cost.
        long idleLow = home.opponentLow & ~Cells.aroundLow(home.emptyLow, home.emptyHigh);
        long idleHigh = home.opponentHigh & ~Cells.aroundHigh(home.emptyLow, home.emptyHigh);
        if (canRaid(board, idleLow, idleHigh, movesFirst)) {
            return yields(home, needed - RAID_GAIN, idleLow, idleHigh);
        }
        long ableLow = idleLow;
        long ableHigh = idleHigh;
        // Any other raider is missed at home.
        int count = canRaid(board, home.opponentLow, home.opponentHigh, movesFirst)
                ? Cells.list(home.opponentLow ^ idleLow, home.opponentHigh ^ idleHigh, blockers)
                : 0;
        for (int i = 0; i < count; i++) {
            long low = Cells.low(blockers[i]);
            long high = Cells.high(blockers[i]);
            if (Cells.count(Cells.besideLow(blockers[i]) & openLow, Cells.besideHigh(blockers[i]) & openHigh) > 0) {
                withoutRaider.set(home).keep(~low, ~high);
                if (yields(withoutRaider, needed - RAID_GAIN, low | idleLow, high | idleHigh)) {
                    ableLow |= low;
                    ableHigh |= high;
                    if (canRaid(board, ableLow, ableHigh, movesFirst)) {
                        return true;
                    }
                }
            }
        }
        return yields(home, needed, 0, 0);
    }

    /** Whether the last lead that was proved needs no choice of raider, and no look at how her squares lie. */
    boolean wasPlain(Board board, boolean movesFirst) {
        long low = Cells.aroundLow(raidersLow, raidersHigh) & reach.low & board.emptyLow;
        long high = Cells.aroundHigh(raidersLow, raidersHigh) & reach.high & board.emptyHigh;
        return (raidersLow | raidersHigh) == 0 || Cells.count(low, high) > (movesFirst ? 0 : 2);
    }

    /** Whether one of these amazons is sure of an open square beside her. A move of the opponent's fills two in a line. */
    private boolean canRaid(Board board, long low, long high, boolean movesFirst) {
        long landingsLow = Cells.aroundLow(low, high) & reach.low & board.emptyLow;
        long landingsHigh = Cells.aroundHigh(low, high) & reach.high & board.emptyHigh;
        int count = Cells.count(landingsLow, landingsHigh);
        if (movesFirst || count != 2) {
            return count > (movesFirst ? 0 : 2);
        }
        int first = Cells.first(landingsLow, landingsHigh);
        int second = Cells.first(landingsLow ^ Cells.low(first), landingsHigh ^ Cells.high(first));
        long pathLow = Cells.pathLow(first, second);
        long pathHigh = Cells.pathHigh(first, second);
        return (pathLow | pathHigh) == 0 || (pathLow & ~reach.low | pathHigh & ~reach.high) != 0;
    }

    private boolean yields(Board territory, int length, long raidingLow, long raidingHigh) {
        filled = territory;
        moves = Math.max(0, length);
        raidersLow = raidingLow;
        raidersHigh = raidingHigh;
        if (moves <= 1 || territory.emptyCount() < moves) {
            return moves == 0 || moves == 1 && territory.canMove();
        }
        return filler.surelyYields(territory, moves, Reducer.FILLING_NODES);
    }
}
