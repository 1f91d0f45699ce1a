import { mainHeadId } from '../fleet/version-queries';
import type { Session } from '../session';
import type { LabelKind, StayRow } from '../tables';
import { mainBranchOf } from './main-branch-of';

export interface Integration {
  consumer: string;
  provider: string;
}

/** One consumer version's contract with one provider. */
export interface PublishedPact extends Integration {
  version: string;
  hash: string;
  publishedAt: number;
}

/** Which of a consumer's versions to look at. */
export type Criterion =
  | { among: 'all' | 'untagged' | 'main-branch'; latest: boolean }
  | { among: LabelKind; name: string; latest: boolean }
  /** The latest of each branch, or of each tag. */
  | { among: 'heads'; kind: LabelKind }
  | { among: 'version'; name: string }
  | { among: 'live'; kinds: StayRow['kind'][]; environment?: string };

export async function findIntegrations({ db }: Session, wanted: Partial<Integration>): Promise<Integration[]> {
  const rows = await db
    .selectFrom('links')
    .select(['application as consumer', 'name as provider'])
    .where((eb) => eb.and({ role: 'consumes-producer', name: wanted.provider, application: wanted.consumer }))
    .execute();
  return rows.sort((a, b) => a.consumer.localeCompare(b.consumer) || a.provider.localeCompare(b.provider));
}

/** By consumer, and then newest first. */
export async function findPacts(
  session: Session,
  wanted: Partial<Integration>,
  criterion: Criterion,
): Promise<PublishedPact[]> {
  const found: PublishedPact[][] = [];
  for (const integration of await findIntegrations(session, wanted)) {
    const rows = await pactsOf(session, integration, criterion);
    found.push(rows.map(({ version, hash, publishedAt }) => ({ ...integration, version, hash, publishedAt })));
  }
  return found.flat();
}

async function pactsOf(
  session: Session,
  { consumer, provider }: Integration,
  criterion: Criterion,
): Promise<Omit<PublishedPact, keyof Integration>[]> {
  const { db, now } = session;
  const pacts = db
    .selectFrom('versions')
    .innerJoin('manifest_contracts as pact', 'pact.manifest_hash', 'versions.manifest_hash')
    .select(['versions.name as version', 'pact.contract_hash as hash', 'versions.published_at as publishedAt'])
    .where((eb) => eb.and({ 'versions.application': consumer, 'pact.producer': provider, 'pact.merged': 1 }))
    .$if('latest' in criterion && criterion.latest, (query) => query.limit(1));
  const newest = pacts.orderBy('versions.id', 'desc');
  const labelled = pacts
    .innerJoin('labels', 'labels.version_id', 'versions.id')
    .select('labels.name as label')
    .where('labels.application', '=', consumer);

  switch (criterion.among) {
    case 'all':
      return newest.execute();
    case 'version':
      return pacts.where('versions.name', '=', criterion.name).execute();
    case 'untagged': {
      const tagged = db.selectFrom('labels').select('version_id').where('application', '=', consumer);
      return newest.where('versions.id', 'not in', tagged.where('kind', '=', 'tag')).execute();
    }
    case 'branch':
    case 'tag':
      return labelled
        .where((eb) => eb.and({ 'labels.kind': criterion.among, 'labels.name': criterion.name }))
        .orderBy('labels.position', 'desc')
        .execute();
    case 'heads': {
      const rows = await labelled.where('labels.kind', '=', criterion.kind).orderBy('labels.position').execute();
      return [...new Map(rows.map((row) => [row.label, row])).values()].reverse();
    }
    case 'main-branch': {
      if (!criterion.latest) {
        const name = await mainBranchOf(session, consumer);
        return pactsOf(session, { consumer, provider }, { among: 'branch', name, latest: false });
      }
      // The gates' own idea of the head, so that a verifier gathers the evidence that they will ask for.
      const head = db.selectFrom('applications').select(mainHeadId('consumer').as('id')).where('name', '=', consumer);
      return pacts.where('versions.id', '=', head).execute();
    }
    case 'live': {
      const live = db
        .selectFrom('stays')
        .select('version_id')
        .where((eb) => eb.and({ application: consumer, open: 1, environment: criterion.environment }))
        .where('kind', 'in', criterion.kinds)
        .where((eb) => eb('until', 'is', null).or('until', '>', now.getTime()));
      return newest.where('versions.id', 'in', live).execute();
    }
  }
}
