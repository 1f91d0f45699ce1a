import { childPath } from '@readset/contract';
import type { Problem } from '../problem';
import { decodesThroughReader, type Reading } from '../reads/reading';
import { fieldAt } from '../shapes';
import type { ValueStop } from '../walk/stops';

/** A validator that lists an object's keys may refuse one that it was never shown and never asks for. */
export function closedObjectProblems({ need, types, route, variant }: ValueStop, reading: Reading): Problem[] {
  const { closed } = need;
  if (!closed || types.writer.kind !== 'record' || decodesThroughReader(reading)) return [];
  const shown = new Set(closed.keys);
  return types.writer.fields
    .filter(({ key }) => !shown.has(key) && !need.children.has(key) && !fieldAt(types.reader, key))
    .map((field) => {
      const path = childPath(need.path, field.key);
      return {
        rule: 'field-added',
        path,
        variant,
        location: closed.location,
        detail: `checks the keys of ${need.path || 'the payload'} and may refuse ${path}, which it was never shown`,
        place: field.place,
        witness: { route: [...route, { field }] },
      };
    });
}
