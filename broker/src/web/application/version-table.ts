import { type ApplicationVersion, pageUrls, shortVersion } from '@readset/contract';
import type { Stay } from '@readset/rules';
import { type Html, html } from '../markup/html';
import { day } from '../markup/times';
import type { ListedVersion } from './list-versions';

const VERBS: Record<Stay['kind'], string> = { deployment: 'deployed', release: 'released', claim: 'claimed' };

export function versionTable(versions: ListedVersion[], chosen: ApplicationVersion, environment: string): Html {
  const rows = versions.map(
    ({ version, branches, publishedAt, stays }) => html`<tr aria-current="${String(version === chosen.version)}">
<th scope="row"><a href="${pageUrls.application(chosen.application, { version, environment })}"><code>${shortVersion(version)}</code></a></th>
<td>${branches.join(', ')}</td><td class="wide-only">${day(publishedAt)}</td>
<td>${stays.map((stay) => html`<p><b>${stay.environment}</b> <span class="muted">${VERBS[stay.kind]} ${day(stay.since)}</span></p>`)}</td></tr>`,
  );
  return html`<section><div class="heading"><h2>Versions</h2><p>The latest, and all that are live.</p></div>
<div class="card scroll"><table class="list">
<thead><tr><th scope="col">Version</th><th scope="col">Branch</th><th scope="col" class="wide-only">Published</th><th scope="col">Live in</th></tr></thead>
<tbody>${rows}</tbody></table></div></section>`;
}
