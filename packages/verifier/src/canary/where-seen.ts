import type { Position } from './canary-answer';
import type { Counter } from './counter';

/** A sentence that says where the first of the counted records are. */
export function whereSeen({ count, positions }: Counter): string {
  const places = positions.map((position, index) =>
    position.file === positions[index - 1]?.file ? placeOf(position) : `${position.file} ${placeOf(position)}`,
  );
  return `See ${places.join(', ')}${count > places.length ? ' and more' : ''}.`;
}

function placeOf({ line, record }: Position): string {
  return line === undefined ? `record ${record}` : `line ${line}`;
}
