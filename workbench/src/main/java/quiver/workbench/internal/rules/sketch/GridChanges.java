package quiver.workbench.internal.rules.sketch;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import quiver.workbench.internal.rules.sketch.Sketch.Drawn;

/** The cells of a grid that a move may have changed. If it left smaller grids, they are laid back on the old one. */
final class GridChanges {
    private static final int MOST_PLACINGS = 2000;
    private static final int MOST_WAYS = 24;

    private final Drawn before;
    private final List<Drawn> parts;
    private final int width;
    private final Set<List<Integer>> ways = new LinkedHashSet<>();
    private int placings;

    private GridChanges(Drawn before, List<Drawn> parts) {
        this.before = before;
        this.parts = parts;
        width = widthOf(before);
    }

    static List<List<Integer>> between(Drawn before, List<Drawn> parts) {
        boolean keepsShape = parts.size() == 1 && parts.get(0).shape().equals(before.shape());
        if (!keepsShape && isRectangle(before) && parts.stream().allMatch(GridChanges::isRectangle)) {
            GridChanges changes = new GridChanges(before, parts);
            // The areas of a split are filled up with walls, which are most often the last letter.
            int[] letters = before.letters().codePoints().toArray();
            for (int wall = letters.length - 1; wall >= 0 && changes.ways.isEmpty(); wall--) {
                changes.lay(0, new BitSet(), Character.toString(letters[wall]));
            }
            if (!changes.ways.isEmpty()) {
                return List.copyOf(changes.ways);
            }
        }
        return RowChanges.inOrder(
                before.cells(), parts.stream().map(Drawn::cells).toList());
    }

    private static boolean isRectangle(Drawn grid) {
        return grid.shape().stream().distinct().count() <= 1;
    }

    private static int widthOf(Drawn grid) {
        return grid.shape().isEmpty() ? 0 : grid.shape().get(0);
    }

    private void lay(int index, BitSet covered, String wall) {
        if (index == parts.size()) {
            List<Integer> bare = new ArrayList<>();
            IntStream.range(0, before.cells().size())
                    .filter(cell ->
                            !covered.get(cell) && !before.cells().get(cell).equals(wall))
                    .forEach(bare::add);
            if (!bare.isEmpty()) {
                ways.add(bare);
            }
            return;
        }
        Drawn part = parts.get(index);
        for (int row = 0; row + part.shape().size() <= before.shape().size(); row++) {
            for (int column = 0; column + widthOf(part) <= width; column++) {
                if (++placings > MOST_PLACINGS || ways.size() == MOST_WAYS) {
                    return;
                }
                BitSet more = covering(part, row * width + column, covered, wall);
                if (more != null) {
                    lay(index + 1, more, wall);
                }
            }
        }
    }

    /** What is covered with this part's corner on a cell, or null if it does not fit there. */
    private @Nullable BitSet covering(Drawn part, int corner, BitSet covered, String wall) {
        BitSet more = (BitSet) covered.clone();
        for (int own = 0; own < part.cells().size(); own++) {
            int cell = corner + own / widthOf(part) * width + own % widthOf(part);
            String letter = part.cells().get(own);
            if (!letter.equals(wall)) {
                if (meets(cell, covered) || !letter.equals(before.cells().get(cell))) {
                    return null;
                }
                more.set(cell);
            }
        }
        return more;
    }

    /** Separate parts do not even touch. */
    private boolean meets(int cell, BitSet covered) {
        return covered.get(cell)
                || covered.get(cell + width)
                || (cell >= width && covered.get(cell - width))
                || (cell % width > 0 && covered.get(cell - 1))
                || (cell % width < width - 1 && covered.get(cell + 1));
    }
}
