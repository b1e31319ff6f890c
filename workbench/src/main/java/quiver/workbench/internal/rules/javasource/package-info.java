/**
 * Rules written in Java: compiled in memory, and guarded so that a failure or an endless loop names the user's line.
 * Start at {@code JavaRules}.
 */
package quiver.workbench.internal.rules.javasource;
