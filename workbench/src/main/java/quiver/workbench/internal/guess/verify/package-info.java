/**
 * The last stage of a guess: tests a formula on held-out positions and far beyond the table, and proves a period where
 * a theorem allows. Start at {@code HoldoutVerifier}.
 */
package quiver.workbench.internal.guess.verify;
