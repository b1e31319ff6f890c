package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

final class BashFormat extends JudgeFormat {
    BashFormat() {
        super("hdu-1846", Framing.COUNT_FIRST, 100, "first", "second", Field.number(1, 1000), Field.number(1, 1000));
    }

    @Override
    Position read(JudgeInput in) {
        long stones = in.number(JUDGES.say("stones"), 0);
        return position("bash:" + in.number(JUDGES.say("take", "m"), 1), stones);
    }
}
