/**
 * What all commands share: streams, options, exit statuses and errors.
 *
 * <p>Start at {@code Subcommand}; a command that prints a report extends {@code AnswerCommand}.
 */
package quiver.app.cli;
