/** Long tables of heap games: their periods, rare heaps and checkpoints. */
@NullMarked
package quiver.theory.impartial.heap;

import org.jspecify.annotations.NullMarked;
