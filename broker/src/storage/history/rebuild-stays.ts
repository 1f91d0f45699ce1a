import { insertRows } from '../insert-rows';
import { nextId } from '../next-id';
import type { Session } from '../session';
import type { Placement } from '../tables';
import { playEvents, type Span } from './play-events';
import { refreshDeparturesOf } from './refresh-departures';

/**
 * Derives a placement's stays again from the time `from` on. For an event that happens now, that plays one event; for
 * a backfill, it and those after it, so the order of recording makes no difference. Returns whether any stay changed.
 */
export async function rebuildStays(session: Session, placement: Placement, from: number): Promise<boolean> {
  const { db } = session;
  const stays = db
    .selectFrom('stays')
    .selectAll()
    .where((eb) => eb.and(placement))
    .where('kind', '!=', 'claim');
  const before = await stays
    .where('open', '=', 1)
    .unionAll(stays.where('open', '=', 0).where('until', '>=', from))
    .execute();
  const events = await db
    .selectFrom('events')
    .selectAll()
    .where((eb) => eb.and(placement))
    .where('at', '>=', from)
    .orderBy('at')
    .orderBy('id')
    .execute();
  const live = before.filter(({ since }) => since < from).map((stay) => ({ ...stay, until: null }));
  const after = playEvents(live, events);

  const gone = difference(before, after);
  const added = difference(after, before);
  const firstId = await nextId(session, 'stays');
  for (const { id } of gone) await db.deleteFrom('stays').where('id', '=', id).execute();
  await insertRows(
    session,
    'stays',
    added.map((span, at) => ({ id: firstId + at, ...span, ...placement, open: Number(span.until === null) })),
  );
  const ended = [...gone, ...added].filter(({ until }) => until !== null);
  await refreshDeparturesOf(
    session,
    placement,
    ended.map(({ version_id }) => version_id),
  );
  return gone.length + added.length > 0;
}

function difference<T extends Span>(spans: T[], others: Span[]): T[] {
  const keyOf = ({ kind, version_id, instance, since, until }: Span): string =>
    [kind, version_id, since, until, instance].join();
  const keys = new Set(others.map(keyOf));
  return spans.filter((span) => !keys.has(keyOf(span)));
}
