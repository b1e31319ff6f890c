package quiver.workbench.internal.judge;

import static quiver.workbench.internal.judge.JudgeFormat.JUDGES;

import java.util.Arrays;
import java.util.function.Consumer;
import quiver.support.Budget;
import quiver.theory.impartial.Games;
import quiver.theory.impartial.Position;
import quiver.theory.impartial.Ruleset;
import quiver.theory.impartial.Words;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;

/** A case is a subtraction set and any number of positions, whose answers share a line. */
final class SubtractionFormat extends JudgeFormat {
    SubtractionFormat() {
        super("hdu-1536", Framing.ZERO_LAST, FEW, "W", "L", new Field(1, 100, 1, 10_000), new Field(1, 100, 0, 10_000));
    }

    @Override
    Position read(JudgeInput in) {
        String game = readGame(in);
        readCount(in);
        return position(game, in.heaps());
    }

    @Override
    String write(Case single) {
        long[] set = Arrays.stream(single.field(0)).distinct().toArray();
        return counted(set, " ") + "\n1\n" + counted(single.field(1), " ");
    }

    @Override
    void answerCase(JudgeInput in, long number, Consumer<String> out, Budget budget) {
        String game = readGame(in);
        Ruleset<?> rules = Games.named(game);
        StringBuilder answers = new StringBuilder();
        for (long left = readCount(in); left > 0; left--) {
            answers.append(answerTo(Position.parse(game, rules, Words.of(in.heaps())), budget));
        }
        out.accept(answers.toString());
    }

    private static String readGame(JudgeInput in) {
        long size = in.number(JUDGES.say("set.size"), 0);
        long[] set = in.numbers(size, JUDGES.say("set.member"), 1, Long.MAX_VALUE);
        return "subtraction:" + Case.spaced(set).replace(' ', ',');
    }

    private static long readCount(JudgeInput in) {
        return in.number(JUDGES.say("positions"), 0);
    }
}
