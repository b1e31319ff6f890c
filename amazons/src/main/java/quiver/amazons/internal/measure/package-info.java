/**
 * Figures for reports: {@code TerritoryMap} says who reaches each square first, and {@code Benchmark} measures the
 * engine's speed and gives its signature.
 */
package quiver.amazons.internal.measure;
