import { once } from 'node:events';
import { createReadStream, createWriteStream, statSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { finished } from 'node:stream/promises';
import { EXPORT_OPENING, exportDatabase } from '@readset/broker';
import { counted, ReadsetError } from '@readset/contract';
import type { CommandDefinition } from '../command-definition';
import { type DatabaseFlags, databaseOption } from '../options/database-option';
import { filled } from '../options/value-parsers';
import { type OutputFlags, printReceipt } from '../reports/print-receipt';

export const command: CommandDefinition<DatabaseFlags & OutputFlags> = {
  configure: (it) =>
    it.argument('[file]', 'where to write it (default: standard output)', filled).addOption(databaseOption()),
  examples: ['export backup.jsonl --db readset.sqlite'],

  async run([file], flags) {
    if (file) {
      const { rows } = await exportToFile(flags.db, file);
      printReceipt([`Exported ${counted(rows, 'row')} to ${file}.`], { rows, file }, flags);
    } else if (flags.json) {
      throw new ReadsetError(
        'usage',
        'With --json, name a file for the backup, since both would go to standard output.',
      );
    } else {
      await exportDatabase(flags.db, process.stdout);
    }
  },
};

/** An export that fails must not cost the last good backup. */
async function exportToFile(db: string, file: string): Promise<{ rows: number }> {
  if (!(await isReplaceable(file))) {
    throw new ReadsetError('usage', `${file} exists and is not an earlier export. Name another file, or remove it.`);
  }
  const draft = `${file}.${process.pid}.partial`;
  const output = createWriteStream(draft, { flush: true });
  await once(output, 'ready');
  try {
    const receipt = await exportDatabase(db, output);
    await finished(output.end());
    await rename(draft, file);
    return receipt;
  } finally {
    output.destroy();
    await rm(draft, { force: true });
  }
}

/** A slip of the hand must not cost another file, least of all the database itself. */
async function isReplaceable(file: string): Promise<boolean> {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found) return true;
  if (!found.isFile()) return false;
  return (
    found.size === 0 || (await text(createReadStream(file, { end: EXPORT_OPENING.length - 1 }))) === EXPORT_OPENING
  );
}
