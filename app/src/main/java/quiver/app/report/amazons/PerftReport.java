package quiver.app.report.amazons;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import quiver.amazons.Move;
import quiver.amazons.Position;
import quiver.amazons.internal.measure.DividedPerft;
import quiver.amazons.internal.notation.MoveNotation;
import quiver.app.report.Printer;
import quiver.app.report.Report;
import quiver.support.Budget;

/** The number of move sequences of one length, and perhaps of those that begin with each move. */
public record PerftReport(int depth, String nodes, Optional<List<Branch>> moves) implements Report {
    public record Branch(String move, String nodes) {}

    public static PerftReport total(Position position, int depth, Budget budget) {
        return new PerftReport(depth, Long.toString(position.perft(depth, budget)), Optional.empty());
    }

    public static PerftReport byMove(Position position, int depth, MoveNotation notation, Budget budget) {
        long[] counts = DividedPerft.count(position, depth, budget);
        List<Branch> branches = new ArrayList<>();
        for (Move move : position.legalMoves()) {
            branches.add(new Branch(notation.write(move, position), Long.toString(counts[branches.size()])));
        }
        branches.sort(Comparator.comparing(Branch::move));
        return new PerftReport(depth, Long.toString(LongStream.of(counts).sum()), Optional.of(branches));
    }

    @Override
    public void print(Printer out) {
        moves.ifPresent(branches -> branches.forEach(branch -> out.line(branch.move, ": ", branch.nodes)));
        out.line(nodes);
    }
}
