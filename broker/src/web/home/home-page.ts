import { counted, pageUrls } from '@readset/contract';
import { type Link, links, type Resident, residents } from '@readset/rules';
import { type Content, html } from '../markup/html';
import { requireKnown } from '../misspelling';
import type { Page, Visit } from '../page';
import { findingList } from '../parts/finding-list';
import { status } from '../parts/status';
import { tabs } from '../parts/tabs';
import { applicationList } from './application-list';
import { graph } from './graph';
import { LINK_STATES } from './link-states';
import { searchResults } from './search-results';
import { welcomePage } from './welcome-page';

/** Beyond this many dependencies, a graph of them all is a tangle. */
const MOST_DRAWN = 50;

export async function homePage({ fleet, session, query, origin }: Visit): Promise<Page> {
  const { environment = 'production', around, q } = query;
  const environments = await fleet.environments();
  requireKnown('environment', environment, environments, (name) => pageUrls.home({ ...query, environment: name }));
  const all = await residents(fleet, environment, session.now);
  if (all.length === 0) return welcomePage(origin);
  if (q?.trim()) return searchResults(all, q.trim(), environment);
  const names = all.map(({ application }) => application);
  if (around) requireKnown('application', around, names, (name) => pageUrls.home({ environment, around: name }));

  const live = all.filter(({ versions }) => versions.length > 0);
  const dependencies = live.reduce((sum, { dependsOn }) => sum + dependsOn.length, 0);
  const versions = live.flatMap((resident) => resident.versions);
  const isDrawn = around !== undefined || dependencies <= MOST_DRAWN;
  const drawn = isDrawn ? await links(fleet, { environment, versions, around }, session.now) : undefined;

  const choices = environments.map((name): [string, string] => [name, pageUrls.home({ environment: name, around })]);
  const body = html`<header class="title"><h1>Who reads what</h1>
<p class="lede">${counted(live.length, 'application')} in ${environment}, with ${counted(dependencies, 'contract')} between them.</p>
${tabs('Environments', choices, environment)}</header>
${drawn && graphSection(drawn, live, environment, around)}
<section><div class="heading"><h2>Applications</h2>
${!isDrawn && html`<p>Too many to draw at once. Each has a graph of its own.</p>`}</div>
${applicationList(all, environment, [...live, ...all.filter(({ versions }) => versions.length === 0)])}</section>`;
  return { title: around ? `Around ${around}` : environment, body, search: { environment } };
}

function graphSection(drawn: Link[], live: Resident[], environment: string, around?: string): Content {
  if (drawn.length === 0) {
    return html`<section><p class="card empty">Nothing in ${environment} consumes ${around ? `from ${around}, and it consumes nothing there` : 'anything yet'}.
A version counts once <code>readset record-deployment</code> has recorded it.</p></section>`;
  }
  const tally = Object.entries(LINK_STATES).map(([state, { tone, word }]) => {
    const count = drawn.filter((link) => link.state === state).length;
    return count > 0 && status(tone, `${count} ${word}`);
  });
  const findings = drawn.flatMap((link) => link.findings);
  return html`<section><div class="heading">
<h2>${around ? html`Around <a href="${pageUrls.application(around, { environment })}">${around}</a>` : 'Links'}</h2>
<p class="tally">${tally}${around && html`<a href="${pageUrls.home({ environment })}">Show all</a>`}</p></div>
${graph(drawn, live, environment, around)}</section>
${findings.length > 0 && html`<section><h2>What needs attention</h2>${findingList(findings)}</section>`}`;
}
