/**
 * Answers as records, which the command line and the server both write as words or JSON.
 *
 * <p>Start at {@code Report}; {@code Json} says how components become keys.
 */
package quiver.app.report;
