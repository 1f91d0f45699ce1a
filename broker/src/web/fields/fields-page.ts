import type { FieldRow, FieldsAnswer } from '@readset/contract';
import { fields } from '@readset/rules';
import { type Content, html } from '../markup/html';
import { urls } from '../markup/urls';
import { plural } from '../markup/wording';
import { requireKnown } from '../misspelling';
import type { Page, Visit } from '../page';
import { applicationTitle } from '../parts/application-title';
import { deprecatedFields } from './deprecated-fields';
import { fieldTable } from './field-table';
import { USE_LEGEND } from './use-mark';

export async function fieldsPage({ fleet, session, name }: Visit): Promise<Page> {
  requireKnown('application', name, await fleet.applications(), urls.fields);
  const answer = await fields(fleet, { producer: name }, session.now);
  const body = html`${applicationTitle({ name, lede: summaryOf(answer), current: 'Fields' })}
${answer.findings.map(({ message }) => html`<p class="caveat">${message}</p>`)}
${deprecatedFields(answer)}
${byPayload(answer.fields).map((rows) => fieldTable(name, rows))}
${answer.fields.length > 0 ? USE_LEGEND : noFields(name)}`;
  return { title: `The fields of ${name}`, body };
}

function summaryOf({ fields: rows, consumers }: FieldsAnswer): string {
  const unread = rows.filter((row) => row.unread).length;
  const against = `${plural(rows.length, 'field')}, against ${plural(consumers.length, 'live or main-branch consumer')}.`;
  return unread > 0 && consumers.length > 0
    ? `${against} Nobody reads ${unread.toLocaleString('en')} of them.`
    : against;
}

/** One group for each channel and event type. */
function byPayload(rows: FieldRow[]): [FieldRow, ...FieldRow[]][] {
  const groups = new Map<string, [FieldRow, ...FieldRow[]]>();
  for (const row of rows) {
    const key = `${row.channel}\n${row.type}`;
    if (!groups.get(key)?.push(row)) groups.set(key, [row]);
  }
  return [...groups.values()];
}

function noFields(name: string): Content {
  return html`<section><p class="card empty">${name} has published no schema, and no consumer reads from it.
A producer names its schemas in <code>readset.yaml</code>, and <code>readset publish</code> sends them.</p></section>`;
}
