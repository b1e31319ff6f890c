package quiver.workbench.internal.check;

import java.util.List;
import java.util.Locale;
import quiver.support.Budget;
import quiver.support.internal.Text;
import quiver.theory.impartial.Position;
import quiver.workbench.internal.judge.JudgeFormat;
import quiver.workbench.internal.text.CheckWording;

/** A judge's problem: its own input format, and the answers of {@code quiver judge}. */
final class JudgeExam extends Exam {
    private final JudgeFormat format;
    private final JudgeShape shape;
    private final List<Field> fields;
    private final Budget budget;
    private final Referee referee;

    JudgeExam(JudgeFormat format, long least, long most, Budget budget) {
        this.format = format;
        this.shape = JudgeShape.of(format.name());
        this.fields =
                shape.fields().stream().map(field -> field.within(least, most)).toList();
        this.budget = budget;
        this.referee = new Referee(budget);
    }

    @Override
    List<Field> fields() {
        return fields;
    }

    @Override
    String input(List<Case> cases) {
        return shape.input(cases);
    }

    @Override
    List<String> answers(List<Case> cases) {
        return format.answer(input(cases), budget).lines().toList();
    }

    @Override
    String reason(Case single, Locale locale) {
        Position position = shape.position().apply(single);
        return CheckWording.THIS_IS.with(Text.quote(position.toString())).in(locale) + "\n"
                + referee.reason(position, locale).orElse("");
    }

    @Override
    List<Case> answerable(List<Case> cases) {
        return cases;
    }

    /** Only where a case is nothing but the game's numbers can a lost position be read back as a case. */
    @Override
    List<long[]> neighbours(Case start) {
        return fields.size() == 1 ? referee.lossesNear(shape.position().apply(start)) : List.of();
    }

    @Override
    int mostCasesARun() {
        return shape.mostCases();
    }

    @Override
    long prepareLargeCases() {
        return fields.stream().mapToLong(Field::high).max().orElseThrow();
    }

    @Override
    String caveat(Locale locale) {
        return "";
    }
}
