package quiver.amazons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import quiver.amazons.internal.Structural;
import quiver.amazons.internal.engine.Scheduler;
import quiver.amazons.internal.exact.Range;
import quiver.amazons.internal.search.Candidate;

/** What the {@link Engine} found. Everything is for the side to move. */
public final class Analysis extends Structural {
    private final List<Line> lines;
    private final long simulations;
    private final OptionalInt margin;
    private final boolean marginExact;

    Analysis(Scheduler.Findings found, long simulations) {
        Range bounds = found.margin();
        List<Line> all = new ArrayList<>();
        for (Candidate line : found.lines()) {
            all.add(new Line(line, found.wins(line)));
        }
        if (bounds.least() > 0) {
            all.sort(Comparator.comparingDouble(Line::winChance).reversed());
        }
        lines = List.copyOf(all);
        this.simulations = simulations;
        int proved = bounds.least() > 0 ? bounds.least() : bounds.most();
        margin = bounds.isDecided() ? OptionalInt.of(proved) : OptionalInt.empty();
        marginExact = bounds.isExact();
    }

    /** The move to play; empty if there is no legal move. */
    public Optional<Move> best() {
        return lines.stream().findFirst().map(line -> line.moves().get(0));
    }

    /** An estimate from 0 to 1, or exactly 0 or 1 if {@link #isProved}. */
    public double winChance() {
        return lines.isEmpty() ? 0 : lines.get(0).winChance();
    }

    /** Whether the winner is certain. */
    public boolean isProved() {
        return margin.isPresent();
    }

    /**
     * Present when the winner is proved. The side to move wins if this is positive, and would still win against
     * {@code margin - 1} free moves for the opponent; otherwise it would need {@code 1 - margin} free moves itself.
     * When the sides are sealed apart, this is its moves less the opponent's.
     */
    public OptionalInt margin() {
        return margin;
    }

    /** If not, the winner may be further ahead than {@link #margin} says. */
    public boolean isMarginExact() {
        return marginExact;
    }

    /** The best line first. */
    public List<Line> lines() {
        return lines;
    }

    /** The walks down the tree that this analysis made. */
    public long simulations() {
        return simulations;
    }

    @Override
    protected List<?> parts() {
        return List.of(lines, simulations, margin, marginExact);
    }

    @Override
    public String toString() {
        return lines + (isProved() ? " proved" : "");
    }
}
