/**
 * Writes a law as a contest solution in C++, Java or Python; each language's text is a resource. Start at
 * {@code TargetLanguage}, and then {@code SolutionWriter}.
 */
@OfferedTo("app")
package quiver.workbench.internal.emit;

import quiver.support.internal.base.OfferedTo;
