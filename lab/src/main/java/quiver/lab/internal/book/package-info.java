/**
 * Builds and extends opening books.
 *
 * <p>{@code BookBuilder} does it all.
 */
@OfferedTo("app")
package quiver.lab.internal.book;

import quiver.support.internal.base.OfferedTo;
