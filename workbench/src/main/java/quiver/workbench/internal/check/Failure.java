package quiver.workbench.internal.check;

import java.util.List;
import quiver.theory.impartial.Phrase;

/**
 * What went wrong in one run of the program.
 *
 * @param cases the input, up to the case that was answered wrongly if that is known
 * @param output the lines that it printed for those cases
 */
record Failure(Counterexample.Problem problem, Phrase detail, List<Case> cases, List<String> output, String errors) {}
