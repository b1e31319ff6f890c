package quiver.workbench.internal.check;

import java.util.List;
import java.util.Locale;

/** What a program is examined on: the shape of the cases, their text, and the right answers. */
abstract class Exam {
    abstract List<Field> fields();

    abstract String input(List<Case> cases);

    /** The lines of the right output; each case has equally many. */
    abstract List<String> answers(List<Case> cases);

    /** Why the answer is what it is. */
    abstract String reason(Case single, Locale locale);

    /** Of cases in rising order, those that are valid and whose answer can be had in reasonable time. */
    abstract List<Case> answerable(List<Case> cases);

    /** The numbers of cases near this one that chance would miss, such as losing positions. */
    abstract List<long[]> neighbours(Case start);

    /** Called once the small cases have passed. Returns the largest number that further cases should hold. */
    abstract long prepareLargeCases();

    /** Where the answers came from, if not all are certain; or else empty. */
    abstract String caveat(Locale locale);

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
