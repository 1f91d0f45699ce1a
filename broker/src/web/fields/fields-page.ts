import { counted, type FieldRow, type FieldsAnswer, groupBy, pageUrls } from '@readset/contract';
import { fields } from '@readset/rules';
import { type Content, html } from '../markup/html';
import { prose } from '../markup/prose';
import { requireKnown } from '../misspelling';
import type { Page, Visit } from '../page';
import { applicationTitle } from '../parts/application-title';
import { deprecatedFields } from './deprecated-fields';
import { fieldTable } from './field-table';
import { USE_LEGEND } from './use-mark';

export async function fieldsPage({ fleet, session, name }: Visit): Promise<Page> {
  requireKnown('application', name, await fleet.applications(), pageUrls.fields);
  const answer = await fields(fleet, { producer: name }, session.now);
  const body = html`${applicationTitle({ name, lede: summaryOf(answer), current: 'Fields' })}
${answer.findings.map(({ message }) => html`<p class="caveat">${prose(message)}</p>`)}
${deprecatedFields(answer)}
${byPayload(answer.fields).map((rows) => fieldTable(name, rows))}
${answer.fields.length > 0 ? USE_LEGEND : noFields(name)}`;
  return { title: `The fields of ${name}`, body };
}

function summaryOf({ fields: rows, consumers }: FieldsAnswer): string {
  const unread = rows.filter((row) => row.unread).length;
  const against = `${counted(rows.length, 'field')}, against ${counted(consumers.length, 'live or main-branch consumer')}.`;
  return unread > 0 && consumers.length > 0 ? `${against} Nobody reads ${unread} of them.` : against;
}

/** One group for each channel and event type. */
function byPayload(rows: FieldRow[]): [FieldRow, ...FieldRow[]][] {
  return [...groupBy(rows, ({ channel, type }) => `${channel}\n${type}`).values()];
}

function noFields(name: string): Content {
  return html`<section><p class="card empty">${name} has published no schema, and no consumer reads from it.
A producer names its schemas in <code>readset.yaml</code>, and <code>readset publish</code> sends them.</p></section>`;
}
