import { type Content, type Html, html } from '../markup/html';

/** Each has a sign of its own as well as a colour. */
export type Tone = 'good' | 'bad' | 'warn' | 'wait' | 'unknown' | 'note';

export function status(tone: Tone, words: Content): Html {
  return html`<span class="status ${tone}">${words}</span>`;
}
