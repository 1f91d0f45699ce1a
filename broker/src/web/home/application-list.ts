import { counted, pageUrls, shortVersion } from '@readset/contract';
import type { Resident } from '@readset/rules';
import { type Html, html } from '../markup/html';

export function applicationList(all: Resident[], environment: string, shown: Resident[]): Html {
  const producers = new Set(all.flatMap(({ dependsOn }) => dependsOn));
  const rows = shown.map(({ application, versions, writes, dependsOn }) => {
    const live = versions.map(({ version }) => shortVersion(version)).join(', ');
    const serves = versions.some(({ offer }) => offer?.openapi);
    return html`<tr><th scope="row"><a href="${pageUrls.application(application, { environment })}">${application}</a></th>
<td>${live ? html`<code>${live}</code>` : html`<span class="muted">none</span>`}</td>
<td class="wide-only">${brief([...writes, ...(serves ? ['HTTP API'] : [])], 'channel')}</td>
<td class="wide-only">${brief(dependsOn, 'producer')}</td>
<td class="actions">${(producers.has(application) || versions.some(({ offer }) => offer)) && html`<a href="${pageUrls.fields(application)}">Fields</a>`}
<a href="${pageUrls.home({ environment, around: application })}">Graph</a></td></tr>`;
  });
  return html`<div class="card scroll"><table class="list">
<thead><tr><th scope="col">Application</th><th scope="col">Live version</th><th scope="col" class="wide-only">Provides</th>
<th scope="col" class="wide-only">Depends on</th><th scope="col"><span class="unseen">Pages</span></th></tr></thead>
<tbody>${rows}</tbody></table></div>`;
}

function brief(names: string[], noun: string): string {
  return names.length > 3 ? counted(names.length, noun) : names.join(', ');
}
