import { dirname } from 'node:path';
import { pageUrls } from '@readset/contract';
import { verifyAnswer } from '@readset/verifier';
import type { CommandDefinition } from '../command-definition';
import type { BrokerFlags } from '../options/broker-option';
import { buildOptions } from '../options/build-options';
import { connect } from '../options/connect';
import { type ReportFlags, reportOptions } from '../options/report-options';
import { duration, filled, repeated, wholeNumber } from '../options/value-parsers';
import { printReport } from '../reports/print-report';
import { withProgress } from '../terminal/progress';

interface Flags extends BrokerFlags, ReportFlags {
  config?: string;
  producer?: string;
  contracts?: string[];
  header?: string[];
}

export const command: CommandDefinition<Flags> = {
  configure: (it) =>
    reportOptions(
      buildOptions(it)
        .option('--producer <name>', 'its name, where there is no readset.yaml', filled)
        .option('--contracts <dir>', 'take the contracts from this folder, not from the broker (repeatable)', repeated)
        .option('--against <dir|ref>', 'the earlier version that shows which risks are new', filled)
        .option('--consumer <app@version>', 'check this one instead of the live ones (repeatable)', repeated)
        .option('--allow-empty', 'answer yes when no consumer is known')
        .option('--base-url <url>', 'also replay the contracts against the producer running here', filled)
        .option('--state-url <url>', 'where to POST each provider state', filled)
        .option('--message-url <url>', 'where to POST for each message to replay', filled)
        .option('--header <name:value>', 'add a header to each replayed request (repeatable)', repeated)
        .option('--timeout <duration>', 'how long a replayed request may take (default: 10s)', duration)
        .option('--concurrency <count>', 'how many interactions to replay at once (default: 1)', wholeNumber(1, 1000))
        .option('--publish', "publish the replay's results"),
    ),
  examples: [
    'verify',
    'verify --contracts ../billing/contracts --against main',
    'verify --base-url http://127.0.0.1:3000 --state-url http://127.0.0.1:3000/_state --publish',
  ],

  async run(_args, flags) {
    const { header: headers, json: _json, format: _format, report: _report, ...options } = flags;
    const answer = await withProgress((say) =>
      verifyAnswer({
        ...options,
        headers,
        onProgress: (done, total) => say(`Replayed ${done} of ${total} interactions.`),
      }),
    );
    const producer = [flags, ...answer.checked, ...answer.findings].find((it) => it.producer)?.producer;
    const subject = producer ?? 'this producer';
    const conclusions = {
      yes: `${subject} gives its consumers what they need.`,
      no: `${subject} is not safe for its consumers${answer.safeAfter ? ' yet' : ''}.`,
      unknown: `evidence is missing on whether ${subject} is safe for its consumers.`,
    };
    const link =
      producer && flags.broker && !flags.contracts ? `${connect(flags).url}/${pageUrls.fields(producer)}` : undefined;
    const projectDir = flags.config && dirname(flags.config);
    return printReport({ title: `verify ${subject}`, answer, conclusions, link, projectDir }, flags);
  },
};
