import { formatTime, type PlanAnswer, versioned } from '@readset/contract';
import type { CommandDefinition } from '../command-definition';
import { connect } from '../options/connect';
import { type GateFlags, gateOptions } from '../options/gate-options';
import { gateQuestion } from '../options/gate-question';
import { gateReport } from '../reports/gate-report';
import { printReport } from '../reports/print-report';
import type { Table } from '../reports/report';

export const command: CommandDefinition<GateFlags> = {
  configure: gateOptions,
  examples: ['plan checkout@2.0.0 email@1.1.0 --to production'],

  async run(args, flags) {
    const client = connect(flags);
    const question = await gateQuestion(args, flags);
    const answer = await client.plan(question);
    const { subject, ...report } = gateReport('plan', question, answer, client.url);
    const conclusions = {
      yes: `${subject} can be deployed to ${flags.to}, in the order shown.`,
      no: `there is no safe order in which to deploy ${subject} to ${flags.to}${answer.safeAfter ? ' yet' : ''}.`,
      unknown: `evidence is missing to plan the deployment of ${subject} to ${flags.to}.`,
    };
    const tables = answer.steps.length > 0 ? [stepTable(answer)] : [];
    const closing = answer.cycle
      ? [`Each waits for the next: ${[...answer.cycle, answer.cycle[0]].join(' -> ')}.`]
      : [];
    return printReport({ ...report, conclusions, tables, closing }, flags);
  },
};

function stepTable({ steps }: PlanAnswer): Table {
  const rows = steps.map(({ application, version, notBefore }, index) => [
    String(index + 1),
    versioned(application, version),
    notBefore ? `not before ${formatTime(notBefore)}` : index === 0 ? 'now' : `after step ${index}`,
  ]);
  return { caption: 'Plan', header: ['step', 'deploy', 'when'], rows };
}
