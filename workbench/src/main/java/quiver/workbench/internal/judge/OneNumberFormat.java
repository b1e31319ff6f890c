package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

/** Each case is the size of one heap, until a 0. */
final class OneNumberFormat extends JudgeFormat {
    private final String game;

    OneNumberFormat(String name, String game, String won, String lost, long least, long most) {
        super(name, Framing.ZERO_LAST, ANY, won, lost, Field.number(least, most));
        this.game = game;
    }

    @Override
    Position read(JudgeInput in) {
        return position(game, in.number(JUDGES.say("n"), 0));
    }
}
