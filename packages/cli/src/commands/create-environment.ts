import type { CommandDefinition } from '../command-definition';
import { type BrokerFlags, brokerOption } from '../options/broker-option';
import { connect } from '../options/connect';
import { filled } from '../options/value-parsers';
import { type OutputFlags, printReceipt } from '../reports/print-receipt';

export const command: CommandDefinition<BrokerFlags & OutputFlags> = {
  configure: (it) =>
    it.argument('<name>', 'production and test exist from the start', filled).addOption(brokerOption()),
  examples: ['create-environment staging'],

  async run([name = ''], flags) {
    const { changed } = await connect(flags).createEnvironment(name);
    const line = changed ? `Created the environment ${name}.` : `The environment ${name} already exists.`;
    printReceipt([line], { name, changed }, flags);
  },
};
