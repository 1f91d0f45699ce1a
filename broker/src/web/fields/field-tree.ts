import { type FieldRow, formatPath, groupBy, parsePath } from '@readset/contract';

export interface Branch {
  row: FieldRow;
  depth: number;
  /** The part of its path that its parent lacks. */
  name: string;
}

/** Puts each field under its nearest listed ancestor, and otherwise keeps the schema's order. */
export function fieldTree(rows: FieldRow[]): Branch[] {
  const paths = new Set(rows.map(({ field }) => field));
  const children = groupBy(rows, ({ field }) => parentOf(field, paths));
  const under = (parent: string, depth: number): Branch[] =>
    (children.get(parent) ?? []).flatMap((row) => [
      { row, depth, name: row.field.slice(parent.length).replace(/^(\[\])*\./, '') },
      ...(row.field === '' ? [] : under(row.field, depth + 1)),
    ]);
  return under('', 0);
}

function parentOf(path: string, paths: Set<string>): string {
  const steps = parsePath(path);
  while (steps.pop() !== undefined) {
    const ancestor = formatPath(steps);
    if (paths.has(ancestor)) return ancestor;
  }
  return '';
}
