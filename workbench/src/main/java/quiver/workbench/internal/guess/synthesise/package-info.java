/**
 * The third stage of a guess: counterexample-guided synthesis of a formula that fits the table. Start at
 * {@code LawSearch}, which hands each such formula to a {@code Verifier}.
 */
package quiver.workbench.internal.guess.synthesise;
