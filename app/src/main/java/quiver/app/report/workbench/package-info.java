/**
 * The answers of {@code guess} and {@code check}, as records that print as words or JSON. Start at {@code GuessReport}
 * or {@code CheckReport}.
 */
package quiver.app.report.workbench;
