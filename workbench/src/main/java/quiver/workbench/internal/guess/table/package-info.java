/**
 * The first stage of a guess: the values of a game on a box of small positions. Start at {@code TableBuilder}, which
 * fills a {@code SampleTable}.
 */
package quiver.workbench.internal.guess.table;
