package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import quiver.support.Budget;
import quiver.theory.impartial.Move;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Solver;
import quiver.workbench.internal.cases.Field;

/** The answer is the least winning move, and then the number of winning moves. */
final class SplittingFormat extends JudgeFormat {
    private static final int MOST_BOTTLES = 100;

    SplittingFormat() {
        super("luogu-p3185", Framing.COUNT_FIRST, 10, "", "-1 -1 -1", new Field(2, 21, 0, 10_000));
    }

    @Override
    Position read(JudgeInput in) {
        long bottles = in.number(JUDGES.say("bottles"), 1, MOST_BOTTLES);
        return position("splitting", in.numbers(bottles, JUDGES.say("beans"), 0, Long.MAX_VALUE));
    }

    /** The solver lists this game's moves in the order of (i, j, k), and describes each by those three numbers. */
    @Override
    void answerCase(JudgeInput in, long number, Consumer<String> out, Budget budget) {
        List<Move> moves = new Solver(budget).solve(read(in), Integer.MAX_VALUE).moves();
        List<Object> least =
                moves.isEmpty() ? List.of(lost) : moves.get(0).description().arguments();
        out.accept(least.stream().map(Object::toString).collect(Collectors.joining(" ")));
        out.accept(Integer.toString(moves.size()));
    }
}
