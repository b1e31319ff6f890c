package quiver.workbench.internal.table;

import java.util.Optional;
import java.util.stream.IntStream;
import quiver.theory.impartial.heap.RareHeaps;

/**
 * What stands out in a whole table, however little of it is shown.
 *
 * @param losing the first cells of value 0
 * @param largestAt the first cell with the largest value
 */
public record TableSummary(int[] losing, int losingCount, int largest, int largestAt, Optional<RareHeaps> rare) {

    /** Leaves out the positions that break a requirement. */
    public static TableSummary of(MarkedTable table, int mostListed, Optional<RareHeaps> rare) {
        IntStream.Builder losing = IntStream.builder();
        int losingCount = 0;
        int largest = -1;
        int largestAt = 0;
        for (int cell = 0, cells = table.grid().cells(); cell < cells; cell++) {
            int value = table.isInvalid(cell) ? -1 : table.get(cell);
            if (value == 0 && losingCount++ < mostListed) {
                losing.add(cell);
            }
            if (value > largest) {
                largest = value;
                largestAt = cell;
            }
        }
        return new TableSummary(losing.build().toArray(), losingCount, largest, largestAt, rare);
    }
}
