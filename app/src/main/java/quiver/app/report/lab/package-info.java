/**
 * What the lab's matches, self-play, training and tuning came to, as words and JSON. Start with {@code MatchReport}.
 */
package quiver.app.report.lab;
