/**
 * Plumbing that every module shares: messages, text, files, processes and SVG.
 *
 * <p>Start at {@code Bundle} for words, {@code TextSource} for input and {@code AtomicFiles} for output.
 */
@OfferedTo({"theory", "workbench", "amazons", "lab", "app"})
package quiver.support.internal;

import quiver.support.internal.base.OfferedTo;
