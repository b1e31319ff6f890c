/**
 * The commands under {@code quiver amazons}, the lab's among them, and the options that they share. Start with {@code
 * AmazonsCommand}, which lists them.
 */
package quiver.app.cli.amazons;
