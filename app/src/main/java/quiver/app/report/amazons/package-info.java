/**
 * Answers about Amazons positions and games, as words and JSON, for commands and routes alike. Start with {@code
 * AnalysisReport}; {@code AmazonsWords} has the phrases that they share.
 */
package quiver.app.report.amazons;
