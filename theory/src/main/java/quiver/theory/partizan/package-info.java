/** Exact values of short partizan games under normal play. Start from {@link quiver.theory.partizan.GameValue}. */
@NullMarked
package quiver.theory.partizan;

import org.jspecify.annotations.NullMarked;
