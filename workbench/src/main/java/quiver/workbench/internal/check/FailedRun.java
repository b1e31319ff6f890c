package quiver.workbench.internal.check;

import java.util.List;
import quiver.support.Message;
import quiver.workbench.internal.cases.Case;

/**
 * What went wrong in one run of the program.
 *
 * @param cases the input, up to the case that was answered wrongly if that is known
 * @param output the lines that it printed for those cases
 */
record FailedRun(
        Counterexample.Problem problem, Message detail, List<Case> cases, List<String> output, String errors) {}
