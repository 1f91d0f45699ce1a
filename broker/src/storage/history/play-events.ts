import type { EventRow, StayRow } from '../tables';

export type Span = Pick<StayRow, 'kind' | 'version_id' | 'instance' | 'since' | 'until'>;

/** The stays that one placement's events lead to, in order of time, starting from those that were `live` before. */
export function playEvents(live: Span[], events: Pick<EventRow, 'kind' | 'version_id' | 'instance' | 'at'>[]): Span[] {
  const ended: Span[] = [];
  let open = live;
  for (const { kind, version_id, instance, at } of events) {
    const stayKind = kind === 'deployment' || kind === 'undeployment' ? 'deployment' : 'release';
    const inSlot = open.filter((stay) => stay.kind === stayKind && (instance === null || stay.instance === instance));
    const same = inSlot.filter((stay) => version_id === null || stay.version_id === version_id);
    const begins = kind === 'deployment' || kind === 'release';
    if (begins && same.length > 0) continue;
    const ending = kind === 'deployment' ? inSlot : same;
    ended.push(...ending.map((stay) => ({ ...stay, until: at })));
    open = open.filter((stay) => !ending.includes(stay));
    if (begins && version_id !== null) {
      open.push({ kind: stayKind, version_id, instance: instance ?? '', since: at, until: null });
    }
  }
  return [...ended, ...open];
}
