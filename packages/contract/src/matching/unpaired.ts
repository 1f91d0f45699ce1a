/** The rows left over when each row is given a column of its own that it fits, by augmenting paths. */
export function unpaired(fits: boolean[][]): number[] {
  const rowOf = new Map<number, number>();

  function place(row: number, tried: Set<number>): boolean {
    const columns = fits[row] ?? [];
    let column = columns.findIndex((fit, index) => fit && !rowOf.has(index));
    if (column === -1) {
      column = columns.findIndex(
        (fit, index) => fit && !tried.has(index) && place(rowOf.get(index) as number, tried.add(index)),
      );
    }
    if (column !== -1) rowOf.set(column, row);
    return column !== -1;
  }

  return [...fits.keys()].filter((row) => !place(row, new Set()));
}
