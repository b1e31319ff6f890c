/**
 * Games in the terminal.
 *
 * <p>{@code TerminalGame} runs any {@code Playable}, and {@code PlayCommand} starts it.
 */
package quiver.app.cli.play;
