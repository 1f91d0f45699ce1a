import { pageUrls, shortVersion, versioned } from '@readset/contract';
import { canIDeploy, timelines } from '@readset/rules';
import { type Html, html } from '../markup/html';
import type { Page, Visit } from '../page';
import { applicationTitle } from '../parts/application-title';
import { chooseVersion } from './choose-version';
import { deploySection } from './deploy-section';
import { listVersions, type ListedVersion } from './list-versions';
import { timelineSection } from './timeline-section';
import { versionTable } from './version-table';

export async function applicationPage(visit: Visit): Promise<Page> {
  const { fleet, session, name, origin } = visit;
  const { version, environment, environments } = await chooseVersion(visit, pageUrls.application);
  if (!version) {
    const lede = 'Contracts name it as their producer, but it has published no version yet.';
    return { title: name, body: applicationTitle({ name, lede, current: 'Overview' }) };
  }
  const answer = await canIDeploy(fleet, { versions: [version], environment }, session.now);
  const topics = await timelines(fleet, version, environment, session.now);
  const versions = await listVersions(visit, version);
  const produces = version.offer !== undefined || (await fleet.consumersOf([name], [])).length > 0;
  const lede = whereLive(versions, environments);
  const body = html`${applicationTitle({ name, lede, current: 'Overview', environment, produces })}
${deploySection(answer, version, environment, { versions: versions.map((each) => each.version), environments })}
${timelineSection(topics, environment, session.now.getTime())}
${versionTable(versions, version, environment)}
${badgeSection(name, environment, origin)}`;
  return { title: versioned(name, version.version), body, search: { environment } };
}

function whereLive(versions: ListedVersion[], environments: string[]): string {
  const places = environments.flatMap((environment) => {
    const there = versions.filter(({ stays }) =>
      stays.some((stay) => stay.environment === environment && stay.kind !== 'claim'),
    );
    const names = there.map(({ version }) => shortVersion(version)).join(', ');
    return there.length > 0 ? `${there.length > 1 ? 'versions' : 'version'} ${names} in ${environment}` : [];
  });
  return places.length > 0 ? `Live: ${places.join('; ')}.` : 'No version of it is live anywhere.';
}

function badgeSection(name: string, environment: string, origin: string): Html {
  const [image, page] = [pageUrls.badge(name, { environment }), pageUrls.application(name, { environment })];
  // A bracket in a name would end Markdown's link.
  const absolute = (url: string): string => `${origin}/${url.replaceAll('(', '%28').replaceAll(')', '%29')}`;
  return html`<section><div class="heading"><h2>Badge</h2><p>For a README: the answer for the head of the main branch.</p></div>
<div class="card badge"><img src="${image}" height="20" alt="Whether the main branch can go to ${environment}">
<pre>[![can-i-deploy](${absolute(image)})](${absolute(page)})</pre></div></section>`;
}
