import type { Row } from './engines/engine';
import { inBatches } from './in-batches';
import type { Session } from './session';
import type { Tables } from './tables';

/** Inserts any number of rows, leaving alone those whose key is taken. Returns how many were new. */
export async function insertRows<Table extends keyof Tables>(
  { db }: Session,
  table: Table,
  rows: Tables[Table][],
): Promise<number> {
  let inserted = 0;
  for (const batch of inBatches(rows)) {
    const { numInsertedOrUpdatedRows } = await db
      .withTables<Record<string, Row>>()
      .insertInto<string>(table)
      .values(batch as never)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    inserted += Number(numInsertedOrUpdatedRows);
  }
  return inserted;
}
