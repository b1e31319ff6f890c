package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

final class FibonacciFormat extends JudgeFormat {
    FibonacciFormat() {
        super("hdu-2516", Framing.ZERO_LAST, ANY, "First win", "Second win", Field.number(2, Integer.MAX_VALUE));
    }

    @Override
    Position read(JudgeInput in) {
        return position("fibonacci", in.number(JUDGES.say("n"), 0));
    }
}
