import { counted, type FieldRow, pageUrls } from '@readset/contract';
import { type Html, html } from '../markup/html';
import { dropLink } from './drop-link';
import { type Branch, fieldTree } from './field-tree';
import { useMark } from './use-mark';

/** A larger table scrolls within the window, so that its headings stay in view. */
const [FITTING_ROWS, FITTING_COLUMNS] = [24, 5];
const UNREAD = html`<td class="none" aria-label="unread"></td>`;
const INDENT = html`<i></i>`;

/** One payload's fields as a tree, with a column for each consumer that uses any of them. */
export function fieldTable(producer: string, rows: [FieldRow, ...FieldRow[]]): Html {
  const [{ channel, type, consumers }] = rows;
  const isColumn = consumers.map((_use, index) => rows.some((row) => row.consumers[index]?.use !== 'unread'));
  const columnsOf = (row: FieldRow): FieldRow['consumers'] => row.consumers.filter((_use, index) => isColumn[index]);
  const columns = columnsOf(rows[0]).map(({ consumer }) => consumer);

  const isLarge = rows.length > FITTING_ROWS || columns.length > FITTING_COLUMNS;

  const line = (branch: Branch): Html => {
    const cells = columnsOf(branch.row).map((use) =>
      use.use === 'unread' ? UNREAD : html`<td><b>${use.consumer}</b>${useMark(use)}</td>`,
    );
    return html`<tr>${fieldHeading(branch)}<td class="drop">${dropLink(producer, branch.row)}</td>${cells}</tr>`;
  };
  return html`<section><div class="heading"><h2><code>${channel}</code> ${type && html`<span class="muted">${type}</span>`}</h2>
<p>${counted(rows.length, 'field')} · ${counted(columns.length, 'consumer')}${columns.length > FITTING_COLUMNS && html`<span class="wide-only"> · scroll sideways for more</span>`}</p></div>
<div class="card scroll ${isLarge && 'large'}" tabindex="0" role="region" aria-label="The fields of ${channel} ${type}"><table class="matrix">
<thead><tr><th scope="col">Field</th><th scope="col">Can it go?</th>
${columns.map((name) => html`<th scope="col"><a href="${pageUrls.application(name)}">${name}</a></th>`)}</tr></thead>
<tbody>${fieldTree(rows).map(line)}</tbody></table></div></section>`;
}

function fieldHeading({ row, depth, name }: Branch): Html {
  return html`<th scope="row"><div title="${row.field} ${row.schemaLocation}">${Array<Html>(depth).fill(INDENT)}<p><code>${name}</code> <span class="muted">${row.fieldType}</span>${
    row.deprecated && html` <span class="tag">deprecated</span>`
  }</p></div></th>`;
}
