import { dirname } from 'node:path';
import { configIn, DEFAULT_CONFIG, ReadsetError } from '@readset/contract';
import { readConfig, registerOffer } from '@readset/verifier';
import type { CommandDefinition } from '../command-definition';
import { brokerOption } from '../options/broker-option';
import { configOption } from '../options/config-option';
import { connectRegistry, type RegistryFlags, registryOption } from '../options/registry-option';
import { type ReportFlags, reportOptions } from '../options/report-options';
import { printReport } from '../reports/print-report';

export const command: CommandDefinition<RegistryFlags & ReportFlags & { config?: string }> = {
  configure: (it) => reportOptions(it.addOption(configOption()).addOption(registryOption()).addOption(brokerOption())),
  examples: ['register', 'register --registry https://key:secret@registry.example.com'],

  async run(_args, flags) {
    const { config = configIn('.') ?? DEFAULT_CONFIG } = flags;
    const registry = connectRegistry(flags);
    const { offer } = readConfig(config);
    if (!offer || Object.values(offer.topics).every(({ schemas }) => schemas.length === 0)) {
      throw new ReadsetError('usage', `${config} has no schema to register. Give a topic one under "topics".`);
    }
    const answer = await registerOffer(offer, registry);
    const rows = answer.registered.map(({ subject, version, id, file, created }) =>
      [subject, version, id, file, created ? 'new' : 'unchanged'].map(String),
    );
    const table = { caption: 'Registered', header: ['subject', 'version', 'id', 'file', 'status'], rows };
    const refused = `${registry.url} did not take all of ${offer.producer}'s schemas.`;
    const conclusions = { yes: `${registry.url} has ${offer.producer}'s schemas.`, no: refused, unknown: refused };
    const tables = rows.length > 0 ? [table] : [];
    return printReport(
      { title: `register ${offer.producer}`, answer, conclusions, tables, projectDir: dirname(config) },
      flags,
    );
  },
};
