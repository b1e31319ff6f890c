package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import java.util.Arrays;
import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;

/** Sliding a piece left moves empty cells from the gap before it to the gap after it: one level down a staircase. */
final class SlidingPiecesFormat extends JudgeFormat {
    SlidingPiecesFormat() {
        super("poj-1704", Framing.COUNT_FIRST, 20, "Georgia will win", "Bob will win", new Field(1, 1000, 1, 10_000));
    }

    @Override
    Position read(JudgeInput in) {
        long pieces = in.number(JUDGES.say("pieces"), 0);
        long[] cells = in.numbers(pieces, JUDGES.say("cell"), 1, Long.MAX_VALUE);
        Arrays.sort(cells);
        long[] levels = new long[cells.length + 1];
        for (int i = 0; i < cells.length; i++) {
            levels[cells.length - i] = cells[i] - (i == 0 ? 0 : cells[i - 1]) - 1;
            if (levels[cells.length - i] < 0) {
                throw in.error(JUDGES.say("same.cell", cells[i]));
            }
        }
        return position("staircase", levels);
    }

    @Override
    String write(Case single) {
        return counted(Arrays.stream(single.numbers()).distinct().toArray(), "\n");
    }
}
