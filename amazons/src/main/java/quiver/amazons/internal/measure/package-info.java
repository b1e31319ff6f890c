/**
 * Figures for reports: {@code TerritoryMap} says who reaches each square first, and {@code Benchmark} measures the
 * engine's speed and gives its signature.
 */
@OfferedTo({"lab", "app"})
package quiver.amazons.internal.measure;

import quiver.support.internal.base.OfferedTo;
