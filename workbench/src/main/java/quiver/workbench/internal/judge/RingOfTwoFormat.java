package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

final class RingOfTwoFormat extends JudgeFormat {
    RingOfTwoFormat() {
        super("poj-2484", Framing.ZERO_LAST, ANY, "Alice", "Bob", Field.number(1, 1_000_000));
    }

    @Override
    Position read(JudgeInput in) {
        return position("ring:2", in.number(JUDGES.say("n"), 0));
    }
}
