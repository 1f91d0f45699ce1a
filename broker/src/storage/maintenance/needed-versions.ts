import { mainHeadId, offerHistory } from '../fleet/version-queries';
import { environmentNames } from '../environments';
import type { Session } from '../session';
import type { VersionRow } from '../tables';

/** The ids of an application's versions that a gate could still ask for. No stay that ended before `horizon` counts. */
export async function neededVersions(
  session: Session,
  application: string,
  versions: VersionRow[],
  horizon: number,
): Promise<Set<number>> {
  const { db } = session;
  const stays = db.selectFrom('stays').select('version_id').where('application', '=', application);
  const departures = db.selectFrom('departures').select('version_id').where('application', '=', application);
  const queries = [
    stays.where((eb) => eb('open', '=', 1).or('until', '>=', horizon)),
    // Records of any age may be retained: a topic's retention can become forever.
    departures.where('facet', '=', 'offer_hash'),
    ...(await environmentNames(session)).flatMap((environment) => [
      stays.where('environment', '=', environment).where('kind', '!=', 'claim').orderBy('since').limit(1),
      departures.where('environment', '=', environment).orderBy('until', 'desc').limit(1),
      // A consumer that went live without its contracts is known by the last version that had some.
      departures
        .where((eb) => eb.and({ environment, facet: 'contracts_hash' }))
        .where((eb) => eb('hash', '!=', '').and('kind', '!=', 'claim'))
        .orderBy('until', 'desc')
        .limit(1),
    ]),
    // The same goes for a tag that stands for an environment.
    db
      .selectFrom('labels')
      .innerJoin('versions', 'versions.id', 'labels.version_id')
      .select(({ fn }) => fn.max('version_id').as('version_id'))
      .where((eb) => eb.and({ 'labels.application': application, kind: 'tag' }))
      .where('offer_hash', 'is not', null)
      .groupBy(['labels.name', 'offer_hash']),
    ...[mainHeadId(), mainHeadId('consumer')].map((head) =>
      db.selectFrom('applications').select(head.as('version_id')).where('name', '=', application),
    ),
    db
      .selectFrom('labels as label')
      .select('version_id')
      .where((eb) => eb.and({ application, kind: 'tag' }))
      .where('position', '=', (eb) =>
        eb
          .selectFrom('labels')
          .select(({ fn }) => fn.max('position').as('last'))
          .where((inner) => inner.and({ application, kind: 'tag' }))
          .whereRef('name', '=', 'label.name'),
      ),
  ];
  const needed = new Set<number>();
  for (const query of queries) {
    for (const { version_id } of await query.execute()) if (version_id !== null) needed.add(version_id);
  }
  const history = new Set((await offerHistory(session, application)).map(({ version }) => version));
  for (const { id, name } of versions) if (history.has(name)) needed.add(id);
  return needed;
}
