import { styleText } from 'node:util';
import { printable } from './printable';

export type Style = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'cyan' | 'magenta';

/** Makes text printable, and styles it where that can be seen. */
export type Paint = (text: string, ...styles: Style[]) => string;

/** Colour goes only to a terminal, and Node's `hasColors` honours NO_COLOR and TERM. With no stream there is none. */
export function painter(stream?: NodeJS.WriteStream): Paint {
  if (!stream?.isTTY || !stream.hasColors()) return (text) => printable(text);
  return (text, ...styles) => styleText(styles, printable(text), { validateStream: false });
}
