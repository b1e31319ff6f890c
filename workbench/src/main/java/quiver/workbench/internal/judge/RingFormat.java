package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import java.util.function.Consumer;
import quiver.support.Budget;
import quiver.theory.impartial.Position;
import quiver.workbench.internal.cases.Field;

final class RingFormat extends JudgeFormat {
    private static final Field COINS = Field.number(3, 1_000_000_000);

    RingFormat() {
        super("hdu-3951", Framing.COUNT_FIRST, 100, "first", "second", COINS, Field.number(1, 10));
    }

    @Override
    Position read(JudgeInput in) {
        long coins = in.number(JUDGES.say("coins"), 0);
        return position("ring:" + in.number(JUDGES.say("take", "K"), 1), coins);
    }

    @Override
    void answerCase(JudgeInput in, long number, Consumer<String> out, Budget budget) {
        out.accept("Case " + number + ": " + answerTo(read(in), budget));
    }
}
