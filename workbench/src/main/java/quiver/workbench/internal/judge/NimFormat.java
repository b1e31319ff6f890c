package quiver.workbench.internal.judge;

import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

final class NimFormat extends JudgeFormat {
    NimFormat() {
        super("luogu-p2197", Framing.COUNT_FIRST, 10, "Yes", "No", new Field(1, 10_000, 0, 10_000));
    }

    @Override
    Position read(JudgeInput in) {
        return position("nim", in.heaps());
    }
}
