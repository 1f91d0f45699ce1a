import type { Json } from '@readset/contract';
import type { SchemaNode } from '../schema-node';
import type { Formula, Solution } from './formulas/formula';

/** One value within a message: what the writer may put there, and what the reader demands of it. */
export interface Position {
  path: string;
  writer: Formula[];
  reader: Formula;
  readerNode: SchemaNode;
  /** The writer's value that holds this one, and under which key. */
  outer?: { solution: Solution; key: string; position: Position };
}

export interface WholeMessage {
  doubtful: boolean;
  /** At most how many values the message holds. */
  size: number;
  message: () => Json;
}

export function nearestSchema({ writer, outer }: Position): SchemaNode | undefined {
  return writer.find((formula) => formula.is === 'schema')?.node ?? (outer && nearestSchema(outer.position));
}

/** The message that has this solution at this position. */
export function wholeMessage(position: Position, solution: Solution): WholeMessage {
  const holders: NonNullable<Position['outer']>[] = [];
  for (let { outer } = position; outer; outer = outer.position.outer) holders.push(outer);
  return {
    doubtful: solution.doubtful || holders.some((holder) => holder.solution.doubtful),
    size: solution.size + (holders.at(-1)?.solution.size ?? 0),
    message: () =>
      holders.reduce<Json>(
        (inner, { solution: { value }, key }) =>
          Array.isArray(value) ? value.with(Number(key), inner) : { ...(value as object), [key]: inner },
        solution.value,
      ),
  };
}
