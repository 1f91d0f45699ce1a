import { type EnvironmentEvent, parseTime, ReadsetError, unknownName } from '@readset/contract';
import { requireApplication } from '../applications';
import { checkName } from '../check-name';
import { requireEnvironment } from '../environments';
import { nextId } from '../next-id';
import type { Session } from '../session';
import type { EventRow, Placement } from '../tables';
import { requireVersion } from '../versions';
import { closeClaims } from './claims';
import { rebuildStays } from './rebuild-stays';
import { recordPurge } from './record-purge';

const CLOCK_SKEW_MS = 5 * 60_000;

/**
 * Returns whether it changed what is or was live. An undeployment with no instance ends every instance; the instance
 * `` stands for the unnamed one alone.
 */
export async function recordEvent(session: Session, event: EnvironmentEvent): Promise<boolean> {
  await requireEnvironment(session, event.environment);
  const statedTime = event.at === undefined ? undefined : pastTime(event.at, session.now);
  if (event.kind === 'purge') return recordPurge(session, event, statedTime ?? session.now.getTime());

  const { kind, application, environment, version } = event;
  const placement = { application, environment };
  const instance = ('instance' in event ? event.instance : undefined) ?? (kind === 'undeployment' ? null : '');
  if (instance) checkName('instance', instance);
  await requireApplication(session, application);
  const versionId = version === undefined ? null : (await requireVersion(session, { application, version })).id;
  // A backfilled undeployment may come before its deployment.
  if (kind === 'undeployment' && instance && statedTime === undefined)
    await requireInstance(session, placement, instance);

  const row: EventRow = {
    id: await nextId(session, 'events'),
    ...placement,
    kind,
    version_id: versionId,
    instance,
    at: statedTime ?? (await presentTime(session, placement)),
  };
  if (statedTime !== undefined && (await isRecorded(session, row))) return false;
  await session.db.insertInto('events').values(row).execute();
  const closed = await closeClaims(session, row);
  return (await rebuildStays(session, placement, row.at)) || closed;
}

function pastTime(text: string, now: Date): number {
  const time = parseTime(text).getTime();
  if (time <= now.getTime() + CLOCK_SKEW_MS) return Math.min(time, now.getTime());
  throw new ReadsetError(
    'bad-input',
    `${text} is in the future: the broker's time is ${now.toISOString()}. Record an event once it has happened.`,
  );
}

/** Now, but never before what is already recorded, since another instance's clock may be ahead of this one's. */
async function presentTime({ db, now }: Session, placement: Placement): Promise<number> {
  const lastEvent = db
    .selectFrom('events')
    .select('at')
    .where((eb) => eb.and(placement))
    .orderBy('at', 'desc')
    .limit(1);
  const claims = db
    .selectFrom('stays')
    .select('since as at')
    .where((eb) => eb.and({ ...placement, open: 1 }));
  const times = [...(await lastEvent.execute()), ...(await claims.execute())].map(({ at }) => at);
  return Math.max(now.getTime(), ...times);
}

/** Whether it only repeats the last event of the same moment. */
async function isRecorded({ db }: Session, { application, environment, at, ...event }: EventRow): Promise<boolean> {
  const last = await db
    .selectFrom('events')
    .selectAll()
    .where((eb) => eb.and({ application, environment, at }))
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return last?.kind === event.kind && last.version_id === event.version_id && last.instance === event.instance;
}

async function requireInstance({ db }: Session, placement: Placement, instance: string): Promise<void> {
  const rows = await db
    .selectFrom('stays')
    .select('instance')
    .distinct()
    .where((eb) => eb.and(placement))
    .execute();
  const known = rows.map((row) => row.instance).filter(Boolean);
  if (known.includes(instance)) return;
  throw unknownName(`instance of ${placement.application} in ${placement.environment}`, instance, known);
}
