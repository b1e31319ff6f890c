import htm from 'htm';
import { h } from 'preact';

/** Markup as a template. Values are always inserted as text, never as markup. */
export const html = htm.bind(h);
