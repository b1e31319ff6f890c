/**
 * From a parsed rule file to JVM bytecode that lists moves. Start at {@code Machine}, which is what callers run;
 * {@code RuleCompiler} writes its subclass.
 */
package quiver.workbench.internal.rules.compile;
