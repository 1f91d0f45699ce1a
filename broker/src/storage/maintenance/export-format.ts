/**
 * An export is JSON Lines: a header, then for each table a line that names it and one line for each row, then a
 * footer, without which the file was cut short.
 */
export const EXPORT_FORMAT = 1;

/** How every export begins. */
export const EXPORT_OPENING = '{"readsetExport":';

export interface ExportHeader {
  readsetExport: typeof EXPORT_FORMAT;
  migrations: string[];
}

export type ExportLine = { table: string } | { row: Record<string, string | number | null> } | { rows: number };
