/**
 * Bottom-up enumeration of terms, merged by observational equivalence. Start at {@code TermBank}, which combines
 * {@code Atom}s by the {@code Production}s of the grammar.
 */
package quiver.workbench.internal.guess.enumerate;
