import { type FieldRow, type FieldsAnswer, pageUrls } from '@readset/contract';
import { type Content, html } from '../markup/html';
import { moment } from '../markup/times';
import { dropLink } from './drop-link';
import { useMark } from './use-mark';

/** What the producer means to remove, each with who is in the way, or the date. */
export function deprecatedFields({ producer, fields }: FieldsAnswer): Content {
  const items = fields
    .filter(({ deprecated }) => deprecated)
    .map(
      (row) => html`<li><div><h3><code>${row.field}</code></h3><small>${row.type} on ${row.channel}</small></div>
<div>${dropLink(producer, row)}</div><div>${obstacles(row)}</div></li>`,
    );
  return (
    items.length > 0 &&
    html`<section><div class="heading"><h2>Deprecated</h2><p>Can it go, and who is in the way?</p></div>
<ul class="card deprecations">${items}</ul></section>`
  );
}

function obstacles({ consumers, drop }: FieldRow): Content {
  const holders = consumers.filter(({ use }) => use !== 'unread');
  if (holders.length > 0) {
    return holders.map(
      (use) =>
        html`<p class="holder"><a href="${pageUrls.application(use.consumer)}">${use.consumer}</a>${useMark(use)}</p>`,
    );
  }
  if (drop.safeAfter) return html`Nobody uses it now. The grace period ends at ${moment(drop.safeAfter)}.`;
  return drop.verdict === 'yes' ? 'Nobody is in the way.' : 'No use of it is known, but some evidence is missing.';
}
