import { pageUrls } from '@readset/contract';
import { canIDrop } from '@readset/rules';
import { html } from '../markup/html';
import { prose } from '../markup/prose';
import { requireKnown } from '../misspelling';
import type { Page, Visit } from '../page';
import { findingList } from '../parts/finding-list';
import { verdictPanel } from '../parts/verdict';

export async function dropPage({ fleet, session, name, query: { field, channel } }: Visit): Promise<Page> {
  requireKnown('application', name, await fleet.applications(), (near) => pageUrls.drop(near, { field, channel }));
  const answer = await canIDrop(fleet, { producer: name, field, channel }, session.now);
  const command = ['can-i-drop', name, ...(field ? [field] : []), ...(channel ? ['--channel', channel] : [])];
  const body = html`<header class="title"><p class="eyebrow"><a href="${pageUrls.fields(name)}">The fields of ${name}</a></p>
<h1>Can <code>${field ?? channel}</code> go?</h1>
${field && channel && html`<p class="lede">From <code>${channel}</code>.</p>`}</header>
<section>${verdictPanel(answer, prose(answer.nextStep), command)}${findingList(answer.findings)}</section>`;
  return { title: `Can ${name} drop ${field ?? channel}?`, body };
}
