/**
 * The nim values of compiled rules, without an object for each position. Start at {@code StateSearch}, which keeps its
 * values in a {@code StateTable}.
 */
package quiver.workbench.internal.rules.search;
