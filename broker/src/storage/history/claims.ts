import type { DeployAnswer, DeployQuestion } from '@readset/contract';
import { canIDeploy } from '@readset/rules';
import { sqlFleet } from '../fleet/sql-fleet';
import { nextId } from '../next-id';
import type { Session } from '../session';
import type { EventRow, Placement, StayRow } from '../tables';
import { requireVersion } from '../versions';
import { refreshDeparturesOf } from './refresh-departures';

type Claim = StayRow & { until: number };

/** Asks the gate and, on a yes, opens the claims. In a write session, nothing can come between the two. */
export async function claimDeployment(session: Session, question: DeployQuestion): Promise<DeployAnswer> {
  const answer = await canIDeploy(sqlFleet(session), { ...question, claim: true }, session.now);
  if (answer.claimedUntil === undefined) return answer;
  for (const wanted of question.versions) {
    const { id, application } = await requireVersion(session, wanted);
    await openClaim(session, { application, environment: question.environment }, id, Date.parse(answer.claimedUntil));
  }
  return answer;
}

/** A deployment or a release takes the place of its version's claim; an undeployment withdraws it. */
export async function closeClaims(session: Session, event: EventRow): Promise<boolean> {
  const { application, environment, kind, version_id, instance, at } = event;
  const concerned = (await unexpiredClaims(session, { application, environment })).filter(
    (claim) => claim.since <= at && (version_id === null ? instance === null : version_id === claim.version_id),
  );
  for (const claim of concerned) {
    if (kind === 'deployment' || kind === 'release')
      await session.db.deleteFrom('stays').where('id', '=', claim.id).execute();
    else await endClaim(session, claim, at);
  }
  return concerned.length > 0;
}

async function openClaim(session: Session, placement: Placement, versionId: number, until: number): Promise<void> {
  const { db, now } = session;
  const held = (await unexpiredClaims(session, placement)).find((claim) => claim.version_id === versionId);
  if (held) {
    await db
      .updateTable('stays')
      .set({ until: Math.max(until, held.until) })
      .where('id', '=', held.id)
      .execute();
    return;
  }
  const id = await nextId(session, 'stays');
  await db
    .insertInto('stays')
    .values({
      id,
      ...placement,
      kind: 'claim',
      version_id: versionId,
      instance: '',
      since: now.getTime(),
      until,
      open: 1,
    })
    .execute();
}

/** Ends the expired ones on the way, so that they don't pile up among the open stays. */
async function unexpiredClaims(session: Session, placement: Placement): Promise<Claim[]> {
  const claims = await session.db
    .selectFrom('stays')
    .selectAll()
    .where((eb) => eb.and({ ...placement, open: 1, kind: 'claim' }))
    .$narrowType<{ until: number }>()
    .execute();
  const expired = claims.filter(({ until }) => until <= session.now.getTime());
  for (const claim of expired) await endClaim(session, claim, claim.until);
  return claims.filter((claim) => !expired.includes(claim));
}

async function endClaim(session: Session, claim: Claim, until: number): Promise<void> {
  await session.db.updateTable('stays').set({ until, open: 0 }).where('id', '=', claim.id).execute();
  await refreshDeparturesOf(session, claim, [claim.version_id]);
}
