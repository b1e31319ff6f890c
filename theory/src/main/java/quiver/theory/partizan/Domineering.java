package quiver.theory.partizan;

import static quiver.theory.internal.TheoryMessages.PARTIZAN;

import java.util.ArrayList;
import java.util.List;

/**
 * Left places upright dominoes on a board, and Right flat ones. A position is the set of free cells, with the cell
 * of row r and column c in bit {@code r * columns + c}.
 *
 * <pre>{@code
 * Domineering rules = new Domineering(3, 4);
 * GameValue.of(rules, rules.emptyBoard(), Budget.standard());   // -3/2
 * }</pre>
 */
public final class Domineering implements PartizanRules<Long> {
    private final int rows;
    private final int columns;
    private final long firstColumn;

    /**
     * The rules for a board of this size.
     *
     * @throws quiver.support.BadInputException without a row or a column
     * @throws quiver.support.LimitException past 64 cells
     */
    public Domineering(int rows, int columns) {
        if (rows < 1 || columns < 1) {
            throw PARTIZAN.badInput("domineering.empty");
        }
        if ((long) rows * columns > Long.SIZE) {
            throw PARTIZAN.pastLimit("domineering.large");
        }
        this.rows = rows;
        this.columns = columns;
        long column = 0;
        for (int row = 0; row < rows; row++) {
            column |= 1L << row * columns;
        }
        this.firstColumn = column;
    }

    public long emptyBoard() {
        return -1L >>> Long.SIZE - rows * columns;
    }

    @Override
    public List<Long> leftOptions(Long free) {
        return placements(free, free & shiftedUp(free), columns);
    }

    @Override
    public List<Long> rightOptions(Long free) {
        return placements(free, free & shiftedLeft(free), 1);
    }

    /** The connected regions, each pushed into the top left corner so that equal shapes meet. */
    @Override
    public List<Long> parts(Long free) {
        List<Long> regions = new ArrayList<>();
        for (long rest = free; rest != 0; ) {
            long region = regionOf(Long.lowestOneBit(rest), rest);
            rest &= ~region;
            region >>>= Long.numberOfTrailingZeros(region) / columns * columns;
            while ((region & firstColumn) == 0) {
                region >>>= 1;
            }
            regions.add(region);
        }
        return regions;
    }

    private long regionOf(long cell, long free) {
        long region = cell;
        for (long before = 0; region != before; ) {
            before = region;
            long down = rows == 1 ? 0 : region << columns;
            region |= free & (shiftedUp(region) | down | shiftedLeft(region) | (region << 1 & ~firstColumn));
        }
        return region;
    }

    private long shiftedUp(long cells) {
        return rows == 1 ? 0 : cells >>> columns;
    }

    private long shiftedLeft(long cells) {
        return (cells & ~firstColumn) >>> 1;
    }

    private static List<Long> placements(long free, long firstCells, int stepToSecond) {
        List<Long> options = new ArrayList<>();
        for (long rest = firstCells; rest != 0; rest &= rest - 1) {
            long cell = Long.lowestOneBit(rest);
            options.add(free & ~cell & ~(cell << stepToSecond));
        }
        return options;
    }
}
