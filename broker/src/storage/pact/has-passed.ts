import type { Label } from '../labels';
import { listed } from '../listed';
import type { Session } from '../session';
import type { LabelKind } from '../tables';
import type { PublishedPact } from './find-pacts';

/** Whether a provider version has passed the pact. Given labels, it must have one of them, or have been deployed. */
export async function hasPassed(
  session: Session,
  { provider, hash }: PublishedPact,
  labels: Label[],
): Promise<boolean> {
  const named = (kind: LabelKind): string[] => labels.filter((label) => label.kind === kind).map(({ name }) => name);
  const pass = await session.db
    .selectFrom('replays')
    .innerJoin('versions', 'versions.id', 'replays.version_id')
    .select('versions.id')
    .where((eb) => eb.and({ contract_hash: hash, success: 1, application: provider }))
    .$if(labels.length > 0, (query) =>
      query.where((eb) =>
        eb.or([
          eb.exists(eb.selectFrom('stays').select('stays.id').whereRef('stays.version_id', '=', 'versions.id')),
          ...(['branch', 'tag'] as const).map((kind) =>
            eb.exists(
              eb
                .selectFrom('labels')
                .select('labels.name')
                .whereRef('labels.version_id', '=', 'versions.id')
                .where('labels.kind', '=', kind)
                .where('labels.name', 'in', listed(session, named(kind))),
            ),
          ),
        ]),
      ),
    )
    .limit(1)
    .executeTakeFirst();
  return pass !== undefined;
}
