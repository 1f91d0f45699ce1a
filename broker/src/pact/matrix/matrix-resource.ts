import type { CheckedPair, Finding, Verdict } from '@readset/contract';
import type { Links } from '../links';
import type { MatrixAnswer } from './ask-gate';

const DEPLOYABLE = { yes: true, no: false, unknown: null };

const HEADLINES = {
  yes: { type: 'success', text: 'Every contract that these versions take part in is met.' },
  no: { type: 'error', text: 'These versions would break a contract.' },
  unknown: { type: 'error', text: 'There is not enough evidence yet.' },
};

export function matrixResource(links: Links, { verdict, safeAfter, findings, checked, ignored }: MatrixAnswer): object {
  const isIgnored = ({ consumer, producer }: CheckedPair): boolean =>
    ignored.includes(consumer) || ignored.includes(producer);
  const count = (wanted: Verdict): number =>
    checked.filter((pair) => pair.verdict === wanted && !isIgnored(pair)).length;
  const notices = [
    HEADLINES[verdict],
    ...findings.map(noticeOf),
    ...(safeAfter ? [{ type: 'info', text: `Waiting alone makes this a yes, after ${safeAfter}.` }] : []),
  ];
  return {
    summary: {
      deployable: DEPLOYABLE[verdict],
      reason: notices.map(({ text }) => text).join('\n'),
      success: count('yes'),
      failed: count('no'),
      // A client retries while this is above zero, and some missing evidence has no row.
      unknown: Math.max(count('unknown'), Number(verdict === 'unknown')),
      ignored: checked.filter(isIgnored).length,
      safeAfter,
    },
    notices,
    matrix: checked.map((pair) => ({ ...rowOf(links, pair), ignored: isIgnored(pair) || undefined })),
    findings,
  };
}

function noticeOf({ rule, severity, blocking, excused, message, location, remedy }: Finding): {
  type: string;
  text: string;
} {
  const sentences = [message, location && `See ${location}.`, blocking && remedy];
  return {
    type: blocking ? 'error' : severity === 'note' ? 'info' : 'warning',
    text: `${rule}${excused ? ` (${excused})` : ''}: ${sentences.filter(Boolean).join(' ')}`,
  };
}

function rowOf(links: Links, pair: CheckedPair): object {
  const party = (name: string, number: string | undefined): object => ({
    name,
    version: number === undefined ? null : { number, branches: [], tags: [], environments: [] },
    _links: { self: links.pacticipant(name) },
  });
  const self = links.pactContent({ consumer: pair.consumer, provider: pair.producer, hash: pair.contractHash });
  return {
    consumer: party(pair.consumer, pair.consumerVersion),
    provider: party(pair.producer, pair.producerVersion),
    pact: { _links: { self } },
    verificationResult: pair.verdict === 'unknown' ? null : { success: pair.verdict === 'yes' },
  };
}
