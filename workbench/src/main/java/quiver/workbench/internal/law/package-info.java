/**
 * A law is a formula for a game's nim values or for who wins; here it is evaluated, tidied and put into words. Start
 * at {@code Law}.
 */
package quiver.workbench.internal.law;
