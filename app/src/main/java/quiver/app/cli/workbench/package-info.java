/**
 * The commands for users' own rules and programs: {@code guess}, {@code check} and {@code judge}. Each only reads its
 * options and prints a report; start at {@code GuessCommand}.
 */
package quiver.app.cli.workbench;
