/** Games given as graphs, and the graphs of games. */
@NullMarked
package quiver.theory.impartial.graph;

import org.jspecify.annotations.NullMarked;
