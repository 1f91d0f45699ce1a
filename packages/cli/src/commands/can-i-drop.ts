import { pageUrls } from '@readset/contract';
import type { CommandDefinition } from '../command-definition';
import { type BrokerFlags, brokerOption } from '../options/broker-option';
import { connect } from '../options/connect';
import { type ReportFlags, reportOptions } from '../options/report-options';
import { filled } from '../options/value-parsers';
import { printReport } from '../reports/print-report';

interface Flags extends BrokerFlags, ReportFlags {
  channel?: string;
  allowEmpty?: boolean;
}

export const command: CommandDefinition<Flags> = {
  configure: (it) =>
    reportOptions(
      it
        .argument('<producer>', 'the application that writes it', filled)
        .argument('[field]', 'such as customer.email or items[].sku; leave it out to ask about a whole channel', filled)
        .option('--channel <name>', 'a topic, or an operation such as "GET /orders/{id}"', filled)
        .option('--allow-empty', 'answer yes for a producer with no known consumers')
        .addOption(brokerOption()),
    ),
  examples: ['can-i-drop checkout amount', 'can-i-drop payments --channel payments.captured'],

  async run([producer = '', field], flags) {
    const { channel, allowEmpty } = flags;
    const client = connect(flags);
    const answer = await client.canIDrop({ producer, field, channel, allowEmpty });
    const subject = [field, channel].filter(Boolean).join(' from ') || 'its channel';
    const conclusions = {
      yes: `${producer} can drop ${subject}.`,
      no: `${producer} can't drop ${subject}${answer.safeAfter ? ' yet' : ''}.`,
      unknown: `evidence is missing on whether ${producer} can drop ${subject}.`,
    };
    const title = `can-i-drop ${producer} ${subject}`;
    const closing = [`Next: ${answer.nextStep}`];
    return printReport(
      { title, answer, conclusions, closing, link: `${client.url}/${pageUrls.fields(producer)}` },
      flags,
    );
  },
};
