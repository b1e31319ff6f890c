/**
 * The second stage of a guess: measures periods, sequences and borders in a table, and offers them as building blocks.
 * Start at {@code Proposer}; a new one is a class and an entry in {@code ProposalRound}.
 */
package quiver.workbench.internal.guess.propose;
