/**
 * Times as text, in a package below the public one so that a budget can word its limit.
 *
 * <p>{@code DurationText} is all of it.
 */
package quiver.support.internal.time;
