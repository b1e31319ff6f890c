package quiver.workbench.internal.judge;

import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

final class NimFormat extends JudgeFormat {
    private final boolean isMisere;

    NimFormat(String name, boolean isMisere, int mostCases, String won, String lost, Field heaps) {
        super(name, Framing.COUNT_FIRST, mostCases, won, lost, heaps);
        this.isMisere = isMisere;
    }

    @Override
    Position read(JudgeInput in) {
        Position heaps = position("nim", in.heaps());
        return isMisere ? heaps.misere() : heaps;
    }
}
