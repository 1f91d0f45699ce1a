import { counted, listed } from '@readset/contract';
import { pruneDatabase } from '@readset/broker';
import { Option } from 'commander';
import type { CommandDefinition } from '../command-definition';
import { type DatabaseFlags, databaseOption } from '../options/database-option';
import { duration } from '../options/value-parsers';
import { type OutputFlags, printReceipt } from '../reports/print-receipt';

interface Flags extends DatabaseFlags, OutputFlags {
  olderThan: number;
  dryRun?: boolean;
}

export const command: CommandDefinition<Flags> = {
  configure: (it) =>
    it
      .addOption(databaseOption())
      .addOption(
        new Option('--older-than <duration>', 'keep all that is newer')
          .default(duration('90d'), '90d')
          .argParser(duration),
      )
      .option('--dry-run', 'count, and remove nothing'),
  examples: ['prune --db readset.sqlite --older-than 180d --dry-run'],

  async run(_args, flags) {
    const { db, olderThan, dryRun = false } = flags;
    const removed = await pruneDatabase(db, { olderThanMs: olderThan, dryRun });
    const counts = listed([
      counted(removed.versions, 'version'),
      counted(removed.contracts, 'contract'),
      counted(removed.offers, 'schema set'),
    ]);
    printReceipt([`${dryRun ? 'Would remove' : 'Removed'} ${counts}.`], { ...removed, dryRun }, flags);
  },
};
