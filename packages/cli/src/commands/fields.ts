import { counted, pageUrls } from '@readset/contract';
import type { CommandDefinition } from '../command-definition';
import { type BrokerFlags, brokerOption } from '../options/broker-option';
import { connect } from '../options/connect';
import { type ReportFlags, reportOptions } from '../options/report-options';
import { filled } from '../options/value-parsers';
import { fieldTables } from '../reports/field-tables';
import { printReport } from '../reports/print-report';

const LEGEND = 'read: its code reads the field. maybe: its code may read it. decode: only its schema needs it.';

export const command: CommandDefinition<BrokerFlags & ReportFlags> = {
  configure: (it) =>
    reportOptions(it.argument('<producer>', 'the application that writes them', filled).addOption(brokerOption())),
  examples: ['fields checkout'],

  async run([producer = ''], flags) {
    const client = connect(flags);
    const answer = await client.fields({ producer });
    const unread = answer.fields.filter((row) => row.unread).length;
    const totals = `${producer} has ${counted(answer.consumers.length, 'consumer')} and ${counted(answer.fields.length, 'field')}, ${unread} unread.`;
    const link = `${client.url}/${pageUrls.fields(producer)}`;
    const tables = fieldTables(answer);
    return printReport({ title: `fields ${producer}`, answer, tables, closing: [LEGEND, totals], link }, flags);
  },
};
