import type { FieldUse } from '@readset/contract';
import { type Html, html } from '../markup/html';

const USES: Record<FieldUse['use'], { word: string; meaning: string }> = {
  read: { word: 'read', meaning: 'a test saw that line read it' },
  'maybe-read': { word: 'maybe read', meaning: 'the tests can’t rule it out' },
  decode: { word: 'needed to decode', meaning: 'never read, but the decoder fails without it' },
  unread: { word: 'unread', meaning: 'the consumer does without it' },
};

/** How a consumer uses a field, then where and why. */
export function useMark({ use, location, reason, via }: FieldUse): Html {
  return html`<span class="use ${use}">${USES[use].word}</span>${location && html`<code>${location}</code>`}${
    reason && html`<small>${reason}</small>`
  }${via && html`<small>as ${via}</small>`}`;
}

export const USE_LEGEND = html`<dl class="legend">${Object.entries(USES).map(
  ([use, { word, meaning }]) => html`<div><dt class="use ${use}">${word}</dt><dd>${meaning}</dd></div>`,
)}</dl>`;
