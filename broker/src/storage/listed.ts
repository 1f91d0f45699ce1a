import { type RawBuilder, sql } from 'kysely';
import { checkParameter } from './engines/guarded-dialect';
import type { Session } from './session';

/**
 * Rows of text as a table named `wanted`, with the given columns. They travel as one JSON parameter, so there may be
 * any number of them, none included, and the statement is prepared once.
 */
export function wantedRows<Column extends string>(
  { engine }: Session,
  columns: Column[],
  rows: Record<Column, string>[],
): RawBuilder<Record<Column, string>> {
  const tuples = rows.map((row) => columns.map((column) => row[column]));
  tuples.flat().forEach(checkParameter);
  const selection = columns.map((column, index) => `value ->> ${index} as "${column}"`).join(', ');
  return sql`(select distinct ${sql.raw(`${selection} from ${engine.jsonRows}`)}(${JSON.stringify(tuples)}))`;
}

/** The right side of an `in`. */
export function listed(session: Session, names: string[]): RawBuilder<string> {
  return wantedRows(
    session,
    ['name'],
    names.map((name) => ({ name })),
  ).$castTo<string>();
}
