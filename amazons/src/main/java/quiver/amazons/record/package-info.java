/**
 * Games as text and files: SGF, plain moves, and the formats of contests and other programs. Start with {@link
 * quiver.amazons.record.Records}.
 */
@NullMarked
package quiver.amazons.record;

import org.jspecify.annotations.NullMarked;
