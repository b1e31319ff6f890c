package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

final class WythoffFormat extends JudgeFormat {
    WythoffFormat(String name, int mostCases) {
        super(name, Framing.NONE, mostCases, "1", "0", new Field(2, 2, 0, 1_000_000_000));
    }

    @Override
    Position read(JudgeInput in) {
        return position("wythoff", in.number(JUDGES.say("heap", "a"), 0), in.number(JUDGES.say("heap", "b"), 0));
    }
}
