/** Both ends are included. */
export type NumberRange = [first: number, last: number];

/** The numbers of `reserved` or `extensions` statements. A generated file may have thousands, so they are searched. */
export class NumberRanges {
  private ranges: NumberRange[] = [];
  private isOrdered = true;

  add(range: NumberRange): void {
    this.ranges.push(range);
    this.isOrdered = false;
  }

  list(): NumberRange[] {
    if (!this.isOrdered) this.order();
    return this.ranges;
  }

  has(number: number): boolean {
    if (!this.isOrdered) this.order();
    for (let low = 0, high = this.ranges.length; low < high; ) {
      const middle = (low + high) >> 1;
      const [first, last] = this.ranges[middle] as NumberRange;
      if (number < first) high = middle;
      else if (number > last) low = middle + 1;
      else return true;
    }
    return false;
  }

  /** Each range reaches at least as far as those before it, so an overlap hides nothing from the search. */
  private order(): void {
    let reach = -Infinity;
    this.ranges = this.ranges
      .sort(([a], [b]) => a - b)
      .map(([first, last]) => [first, (reach = Math.max(reach, last))]);
    this.isOrdered = true;
  }
}
