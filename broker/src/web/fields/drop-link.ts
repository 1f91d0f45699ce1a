import { type FieldRow, pageUrls } from '@readset/contract';
import { type Html, html } from '../markup/html';
import { day } from '../markup/times';
import { verdictOf } from '../parts/verdict';

/** A field's `can-i-drop` answer, as a link to the reasons. */
export function dropLink(producer: string, { field, channel, drop }: FieldRow): Html {
  const { tone, word } = verdictOf(drop);
  const words = drop.safeAfter ? html`After ${day(drop.safeAfter)}` : word;
  return html`<a class="status ${tone}" href="${pageUrls.drop(producer, { field, channel })}">${words}</a>`;
}
