import { counted, listed, type Publication, type PublishReceipt, versioned } from '@readset/contract';
import { InvalidArgumentError } from 'commander';
import type { CommandDefinition } from '../command-definition';
import { gatherPublication, type PublicationFlags } from '../gather-publication';
import type { BrokerFlags } from '../options/broker-option';
import { buildOptions } from '../options/build-options';
import { connect } from '../options/connect';
import { filled, once } from '../options/value-parsers';
import { type OutputFlags, printReceipt } from '../reports/print-receipt';

export const command: CommandDefinition<PublicationFlags & BrokerFlags & OutputFlags> = {
  configure: (it) =>
    buildOptions(it)
      .option('--contracts <dir>', 'the contracts that its tests wrote (default: contracts)', once)
      .option('--no-contracts', 'say that this version consumes nothing')
      .option('--application <name>', "its name (default: from readset.yaml, or its contracts' consumer)", filled)
      .option('--shard <index/total>', 'which part of a split test run this is, such as 1/4', parseShard),
  examples: ['publish', 'publish --version 1.4.0 --branch main', 'publish --shard 2/4'],

  async run(_args, flags) {
    const client = connect(flags);
    const publication = await gatherPublication(flags);
    const receipt = await client.publish(publication);
    printReceipt(receiptLines(publication, receipt), { ...receipt, branch: publication.branch }, flags);
  },
};

function parseShard(text: string): Publication['shard'] {
  const [index = 0, total = 0] = /^(\d+)\/(\d+)$/.exec(text.trim())?.slice(1).map(Number) ?? [];
  if (index < 1 || index > total) throw new InvalidArgumentError('Write it like 1/4, counting from 1.');
  return { index, total };
}

function receiptLines({ application, version, branch, offer }: Publication, receipt: PublishReceipt): string[] {
  const { changed, contracts, missingShards } = receipt;
  const contents = [
    ...contracts.map((it) => `a contract with ${it.producer}, of ${counted(it.interactions, 'interaction')}`),
    ...Object.keys(offer?.topics ?? {}).map((topic) => `the topic ${topic}`),
    ...(offer?.openapi ? [`the API in ${offer.openapi.main}`] : []),
  ];
  const name = `${versioned(application, version)}${branch ? ` on ${branch}` : ''}`;
  return [
    `${changed ? 'Published' : 'The broker already had'} ${name}:`,
    ...(contents.length > 0 ? contents : ['no contracts and no schemas']).map((line) => `  ${line}`),
    ...(missingShards.length > 0 ? [`Shards still to come: ${listed(missingShards.map(String))}.`] : []),
  ];
}
