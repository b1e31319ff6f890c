/**
 * What lies below even the public package, and so knows no messages or errors.
 *
 * <p>{@code OfferedTo} marks what other modules may use, and {@code DurationText} words a budget's limit.
 */
@OfferedTo({"theory", "workbench", "amazons", "lab", "app"})
package quiver.support.internal.base;
