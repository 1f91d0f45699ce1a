import { open } from 'node:fs/promises';
import { counted } from '@readset/contract';
import { importDatabase } from '@readset/broker';
import type { CommandDefinition } from '../command-definition';
import { type DatabaseFlags, databaseOption } from '../options/database-option';
import { filled } from '../options/value-parsers';
import { type OutputFlags, printReceipt } from '../reports/print-receipt';

export const command: CommandDefinition<DatabaseFlags & OutputFlags> = {
  configure: (it) =>
    it.argument('[file]', 'what "readset export" wrote (default: standard input)', filled).addOption(databaseOption()),
  examples: ['import backup.jsonl --db postgres://readset@localhost/readset'],

  async run([file], flags) {
    const input = file ? (await open(file)).createReadStream() : process.stdin;
    const { rows } = await importDatabase(flags.db, input);
    printReceipt([`Imported ${counted(rows, 'row')}.`], { rows }, flags);
  },
};
