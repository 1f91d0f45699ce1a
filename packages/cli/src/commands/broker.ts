import { startBroker } from '@readset/broker';
import { Option } from 'commander';
import type { CommandDefinition } from '../command-definition';
import { type DatabaseFlags, databaseOption } from '../options/database-option';
import { filled, wholeNumber } from '../options/value-parsers';
import { type OutputFlags, printReceipt } from '../reports/print-receipt';
import { untilStopped } from '../terminal/until-stopped';

interface Flags extends DatabaseFlags, OutputFlags {
  port: number;
  host: string;
  readToken?: string;
  writeToken?: string;
  allowedHost?: string[];
}

export const command: CommandDefinition<Flags> = {
  configure: (it) =>
    it
      .addOption(databaseOption())
      .addOption(
        new Option('--port <port>', '0 takes a free one')
          .env('READSET_PORT')
          .default(9292)
          .argParser(wholeNumber(0, 65_535)),
      )
      .addOption(
        new Option('--host <address>', 'any but loopback needs tokens')
          .env('READSET_HOST')
          .default('127.0.0.1')
          .argParser(filled),
      )
      .addOption(new Option('--read-token <token>', 'lets its holder ask').env('READSET_READ_TOKEN'))
      .addOption(
        new Option('--write-token <token>', 'also lets its holder publish and record').env('READSET_WRITE_TOKEN'),
      )
      .addOption(
        new Option('--allowed-host <names>', 'other host names to answer to, as behind a proxy (repeatable)')
          .env('READSET_ALLOWED_HOSTS')
          .argParser(addNames),
      ),
  examples: ['broker', 'broker --db postgres://readset@localhost/readset --port 8080'],

  async run(_args, flags) {
    const { db, port, host, readToken, writeToken, allowedHost: allowedHosts } = flags;
    const stopped = untilStopped();
    const log = (line: string): void => void process.stderr.write(`${line}\n`);
    const broker = await startBroker({ db, port, host, readToken, writeToken, allowedHosts, log });
    printReceipt([`Readset's broker is listening at ${broker.url}`], { url: broker.url }, flags);
    await stopped;
    await broker.close();
  },
};

function addNames(text: string, earlier: string[] = []): string[] {
  return [...earlier, ...text.split(/[\s,]+/).filter(Boolean)];
}
