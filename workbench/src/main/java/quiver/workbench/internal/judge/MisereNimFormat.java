package quiver.workbench.internal.judge;

import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

final class MisereNimFormat extends JudgeFormat {
    MisereNimFormat() {
        super("hdu-1907", Framing.COUNT_FIRST, 474, "John", "Brother", new Field(1, 47, 1, 4747));
    }

    @Override
    Position read(JudgeInput in) {
        return position("nim", in.heaps()).misere();
    }
}
