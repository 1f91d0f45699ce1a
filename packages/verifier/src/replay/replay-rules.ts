import type { Severity } from '@readset/contract';

export const REPLAY_RULES = {
  'replay-mismatch': {
    severity: 'break',
    purpose: "The producer's real response or message is not what the consumer needs.",
  },
  'replay-no-response': {
    severity: 'break',
    purpose: 'The producer hung, dropped the connection or did not speak HTTP.',
  },
  'replay-state-failed': { severity: 'break', purpose: 'A provider state could not be set up or torn down.' },
  'replay-filter-failed': { severity: 'break', purpose: 'The function that changes each request threw or hung.' },
  'replay-message-failed': { severity: 'break', purpose: 'The function that produces a message threw or hung.' },
  'replay-message-invalid': {
    severity: 'break',
    purpose: "A produced message does not fit the producer's own schema.",
  },
  'replay-undecided': { severity: 'unknown', purpose: 'A replay ran, but could not tell whether the result matches.' },
  'replay-skipped': { severity: 'note', purpose: 'A message was not replayed, since no function produces it.' },
} as const satisfies Record<string, { severity: Severity; purpose: string }>;

export type ReplayRule = keyof typeof REPLAY_RULES;
