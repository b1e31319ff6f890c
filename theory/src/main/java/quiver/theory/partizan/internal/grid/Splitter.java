package quiver.theory.partizan.internal.grid;

import java.util.ArrayList;
import java.util.List;

/** Cuts a board into independent parts, and folds each. */
public final class Splitter {
    private static final int[] LINKED = {Frame.EAST, Frame.SOUTH, Frame.SOUTH_EAST, Frame.SOUTH_WEST};

    private Splitter() {}

    public static List<Part> parts(GridRules rules, Tile board) {
        Tile tile = rules.pruned(board);
        List<Part> parts = new ArrayList<>(4);
        if (tile.frame().isSmall()) {
            splitSmall(rules, tile, parts);
        } else {
            for (Tile region : regions(rules, tile)) {
                parts.add(Folding.fold(rules.likeness(), region));
            }
        }
        return parts;
    }

    /** The parts where they lie on the board. */
    public static List<Tile> inPlace(GridRules rules, Tile board) {
        return regions(rules, rules.pruned(board));
    }

    private static void splitSmall(GridRules rules, Tile tile, List<Part> parts) {
        Frame frame = tile.frame();
        int width = frame.columns;
        long east = rules.links(tile, Frame.EAST).low();
        long south = frame.rows == 1 ? 0 : rules.links(tile, Frame.SOUTH).low();
        long southEast =
                rules.hasDiagonals() ? rules.links(tile, Frame.SOUTH_EAST).low() : 0;
        long southWest =
                rules.hasDiagonals() ? rules.links(tile, Frame.SOUTH_WEST).low() : 0;
        for (long rest = tile.firstLow() | tile.secondLow(); rest != 0; ) {
            long region = Long.lowestOneBit(rest);
            for (long before = 0; region != before && region != rest; ) {
                before = region;
                // The carry of a sum runs along a whole row of links.
                region |= (region & east) + east ^ east;
                region |= region >>> 1 & east;
                region |= (region & south) << width | region >>> width & south;
                if ((southEast | southWest) != 0) {
                    region |= (region & southEast) << width + 1 | region >>> width + 1 & southEast;
                    region |= (region & southWest) << width - 1 | region >>> width - 1 & southWest;
                }
            }
            rest &= ~region;
            parts.add(Folding.foldSmall(rules.likeness(), frame, tile.firstLow() & region, tile.secondLow() & region));
        }
    }

    private static List<Tile> regions(GridRules rules, Tile tile) {
        List<Tile> regions = new ArrayList<>(4);
        Frame frame = tile.frame();
        Bits[] links = new Bits[rules.hasDiagonals() ? 4 : 2];
        for (int i = 0; i < links.length; i++) {
            links[i] = rules.links(tile, LINKED[i]);
        }
        for (Bits rest = tile.cells(); !rest.isEmpty(); ) {
            Bits region = Bits.of(rest.first());
            for (int before = 0; region.count() != before; ) {
                before = region.count();
                for (int i = 0; i < links.length; i++) {
                    region = region.or(frame.step(region.and(links[i]), LINKED[i]))
                            .or(frame.back(region, LINKED[i]).and(links[i]));
                }
            }
            rest = rest.without(region);
            regions.add(tile.within(region));
        }
        return regions;
    }
}
