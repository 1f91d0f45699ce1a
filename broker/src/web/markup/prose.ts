import { withShortCommits } from '@readset/contract';
import { type Content, html } from './html';

/** A sentence of a finding or an answer, in which backticks mark what is to be typed. */
export function prose(sentence: string): Content {
  return withShortCommits(sentence)
    .split(/`([^`]+)`/)
    .map((piece, index) => (index % 2 === 1 ? html`<code>${piece}</code>` : piece));
}
