import { formatTime } from '@readset/contract';
import type { CommandDefinition } from '../command-definition';
import { connect } from '../options/connect';
import { type GateFlags, gateOptions } from '../options/gate-options';
import { gateQuestion } from '../options/gate-question';
import { duration } from '../options/value-parsers';
import { gateReport } from '../reports/gate-report';
import { printReport } from '../reports/print-report';
import { waitForAnswer } from '../wait-for-answer';

interface Flags extends GateFlags {
  claim?: boolean;
  claimFor?: number;
  wait?: number;
}

export const command: CommandDefinition<Flags> = {
  configure: (it) =>
    gateOptions(it)
      .option('--claim', 'on a yes, count the versions as live until their deployment is recorded')
      .option('--claim-for <duration>', 'claim, and let the claim expire after this long (default: 1h)', duration)
      .option('--wait <duration>', 'keep asking for this long while the answer may still change', duration),
  examples: ['can-i-deploy billing --to production', 'can-i-deploy checkout@2.1.0 --to production --claim --wait 5m'],

  async run(args, flags) {
    const client = connect(flags);
    const question = {
      ...(await gateQuestion(args, flags)),
      claim: flags.claim || flags.claimFor !== undefined,
      claimMs: flags.claimFor,
    };
    const answer = await waitForAnswer(() => client.canIDeploy(question), flags.wait ?? 0);
    const { subject, ...report } = gateReport('can-i-deploy', question, answer, client.url);
    const conclusions = {
      yes: `${subject} can be deployed to ${flags.to}.`,
      no: `${subject} can't be deployed to ${flags.to}${answer.safeAfter ? ' yet' : ''}.`,
      unknown: `evidence is missing on whether ${subject} can be deployed to ${flags.to}.`,
    };
    const mayNeedOrder = answer.verdict === 'no' && args.length > 1;
    const closing = [
      ...(answer.claimedUntil ? [`Claimed until ${formatTime(answer.claimedUntil)}.`] : []),
      ...(mayNeedOrder ? [`To look for a safe order, run readset plan ${args.join(' ')} --to ${flags.to}.`] : []),
    ];
    return printReport({ ...report, conclusions, closing }, flags);
  },
};
