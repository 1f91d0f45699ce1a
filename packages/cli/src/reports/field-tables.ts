import { type FieldRow, type FieldsAnswer, formatTime, groupBy } from '@readset/contract';
import type { Table } from './report';

const USES = { read: 'read', 'maybe-read': 'maybe', decode: 'decode', unread: '-' } as const;

/** One table for each channel and event type, with a column for each consumer that uses it. */
export function fieldTables({ fields, consumers }: FieldsAnswer): Table[] {
  const byCaption = groupBy(fields, ({ channel, type }) => (type ? `${channel} (${type})` : channel));
  return [...byCaption].map(([caption, rows]) => {
    const users = new Set(
      rows.flatMap((row) => row.consumers.flatMap((it) => (it.use === 'unread' ? [] : it.consumer))),
    );
    const columns = consumers.filter((consumer) => users.has(consumer));
    return {
      caption,
      header: ['field', 'type', ...columns, 'can go', ''],
      rows: rows.map((row) => cells(row, columns)),
    };
  });
}

function cells(row: FieldRow, columns: string[]): string[] {
  const uses = new Map(row.consumers.map(({ consumer, use }) => [consumer, use]));
  const { verdict, safeAfter } = row.drop;
  return [
    row.field,
    row.fieldType,
    ...columns.map((consumer) => USES[uses.get(consumer) ?? 'unread']),
    safeAfter ? formatTime(safeAfter) : verdict,
    [row.deprecated && 'deprecated', row.unread && 'unread'].filter(Boolean).join(', '),
  ];
}
