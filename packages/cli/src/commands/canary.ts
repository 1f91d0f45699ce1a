import { type ConsumerContract, counted, DEFAULT_CONTRACTS, listed, parsePact, readContracts } from '@readset/contract';
import { loadSchema } from '@readset/schema';
import { type CanaryAnswer, runCanary } from '@readset/verifier';
import { Option } from 'commander';
import type { CommandDefinition } from '../command-definition';
import { applicationVersion } from '../options/application-version';
import { brokerOption } from '../options/broker-option';
import { connect } from '../options/connect';
import { connectRegistry, type RegistryFlags, registryOption } from '../options/registry-option';
import { type ReportFlags, reportOptions } from '../options/report-options';
import { filled, once, repeated } from '../options/value-parsers';
import { printReport } from '../reports/print-report';
import type { Table } from '../reports/report';
import { steadyMemory } from '../steady-memory';
import { withProgress } from '../terminal/progress';

interface Flags extends RegistryFlags, ReportFlags {
  contracts?: string;
  consumer?: string;
  topic?: string;
  schema?: string;
  type?: string;
  include?: string[];
}

export const command: CommandDefinition<Flags> = {
  configure: (it) =>
    reportOptions(
      it
        .argument('<file...>', "Avro containers, JSON Lines, or dumps by kcat -C -f '%R%s'; - is standard input")
        .option('--contracts <dir>', "the consumer's contracts (default: contracts)", once)
        .addOption(
          new Option('--consumer <app@version>', 'take its contracts from the broker instead')
            .argParser(filled)
            .conflicts('contracts'),
        )
        .option('--topic <name>', "where the records are from (default: the contracts' only topic)", filled)
        .option('--schema <file>', "the writer's schema, where no registry gives it", filled)
        .option('--type <name>', 'the record or message, where that file has several', filled)
        .option('--include <path>', 'a folder or file to search for its imports (repeatable)', repeated)
        .addOption(registryOption())
        .addOption(brokerOption()),
    ),
  examples: [
    'canary archive/*.avro',
    'canary orders.jsonl --consumer billing@2 --topic orders.order-placed',
    'canary orders.dump --registry http://127.0.0.1:8081',
  ],

  async run(files, flags) {
    const contracts = await contractsOf(flags);
    const schema = flags.schema ? loadSchema(flags.schema, { type: flags.type, include: flags.include }) : undefined;
    // The broker is only the default registry, so a schema that the user named comes before it.
    const registry = flags.registry || (flags.broker && !schema) ? connectRegistry(flags) : undefined;
    const tidyUp = steadyMemory();
    const answer = await withProgress((say) =>
      runCanary({
        files,
        contracts,
        topic: flags.topic,
        registry,
        schema,
        onProgress(done) {
          tidyUp(done);
          say(`Read ${done} records.`);
        },
      }),
    );
    const subject = listed([...new Set(answer.writers.map(({ consumer }) => consumer))]) || 'the consumer';
    const conclusions = {
      yes: `${subject} can read these records.`,
      no: `${subject} can't read all of these records.`,
      unknown: `evidence is missing on whether ${subject} can read the records.`,
    };
    const tombstones = answer.tombstones > 0 ? ` and ${counted(answer.tombstones, 'tombstone')}` : '';
    const closing = [`Read ${counted(answer.records, 'record')}${tombstones}; ${answer.failed} failed to decode.`];
    return printReport({ title: `canary ${subject}`, answer, conclusions, tables: tablesOf(answer), closing }, flags);
  },
};

async function contractsOf(flags: Flags): Promise<ConsumerContract[]> {
  if (!flags.consumer) return readContracts(flags.contracts ?? DEFAULT_CONTRACTS);
  const { application, version } = await applicationVersion(flags.consumer, flags);
  const client = connect(flags);
  const { contracts } = await client.version(application, version);
  return Promise.all(
    contracts.map(async ({ hash }) => parsePact(await client.contract(hash), `${application}'s contract`)),
  );
}

function tablesOf({ topic, writers }: CanaryAnswer): Table[] {
  const columns = ['consumer', 'schema', 'records', 'failed', 'absent', 'defaulted'] as const;
  const rows = writers.map((counts) => columns.map((column) => String(counts[column])));
  return rows.length > 0 ? [{ caption: topic ?? 'Records', header: [...columns], rows }] : [];
}
