import type { Position } from './canary-answer';

const KEPT_POSITIONS = 5;

/** Counts records, each once however often it is added, and keeps the first few positions. */
export class Counter {
  count = 0;
  readonly positions: Position[] = [];
  #last: Position | undefined;

  add(position: Position, records: number = 1): void {
    if (position === this.#last || records === 0) return;
    this.#last = position;
    this.count += records;
    if (this.positions.length < KEPT_POSITIONS) this.positions.push(position);
  }
}
