package quiver.workbench.internal.check;

import java.util.List;
import java.util.Optional;
import quiver.support.Budget;
import quiver.support.Message;
import quiver.workbench.internal.cases.Case;
import quiver.workbench.internal.cases.Field;

/** The test oracle, which a program is held to: the shape of the cases, their text, and the right answers. */
abstract class Oracle {
    final List<Field> fields;
    final TimedSolver solver;
    final Budget budget;

    Oracle(List<Field> fields, Budget budget) {
        this.fields = fields;
        this.solver = new TimedSolver(budget);
        this.budget = budget;
    }

    abstract String input(List<Case> cases);

    /** The lines of the right output; each case has equally many. */
    abstract List<String> answers(List<Case> cases);

    /** Why the answer is what it is, a line at a time. */
    abstract List<Message> reason(Case single);

    /** Of cases in rising order, those that are valid and whose answer can be had in reasonable time. */
    abstract List<Case> answerable(List<Case> cases);

    /** The numbers of cases near this one that chance would miss, such as losing positions. */
    abstract List<long[]> neighbours(Case start);

    /** Called once the small cases have passed. Returns the largest number that further cases should hold. */
    long prepareLargeCases() {
        return fields.stream().mapToLong(Field::high).max().orElseThrow();
    }

    /** Where the answers came from, if not all are certain. */
    Optional<Message> caveat() {
        return Optional.empty();
    }

    /** Whether a case meets the requirements; this is far cheaper than its answer. */
    boolean isValid(Case single) {
        return true;
    }

    /** How many cases one input may hold. */
    int mostCasesARun() {
        return Integer.MAX_VALUE;
    }

    /** Whether the last field is a list as the user knows it, so that each of its lengths is tried and reported. */
    boolean countsLengths() {
        return false;
    }

    boolean isSameAnswer(String expected, String actual) {
        return expected.equals(actual);
    }
}
