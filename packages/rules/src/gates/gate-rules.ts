import type { Severity } from '@readset/contract';

/** What the gates find by themselves, beside what comparing a contract with a schema finds. The ids are permanent. */
export const GATE_RULES = {
  'topic-missing': { severity: 'break', purpose: 'A consumer reads a topic that no live producer would write.' },
  'producer-not-live': { severity: 'break', purpose: 'A consumer calls a producer that is not in the environment.' },
  'number-reused': { severity: 'break', purpose: 'A Protobuf field number comes back with another meaning.' },
  'replay-failed': { severity: 'break', purpose: 'The latest replay of a contract against a producer version failed.' },
  'mode-broken': { severity: 'break', purpose: "A schema is not compatible as its subject's mode requires." },
  'registration-refused': { severity: 'break', purpose: 'A registry refused a schema that `register` sent.' },
  'still-used': { severity: 'break', purpose: 'A consumer reads, maybe reads or decodes what is to be dropped.' },
  'within-grace': { severity: 'risk', purpose: 'A consumer that used what is to be dropped has only lately left.' },
  'replay-missing': { severity: 'unknown', purpose: 'No schema covers an interaction, and no replay has run it.' },
  'producer-unknown': { severity: 'unknown', purpose: 'A producer has published nothing to check a consumer against.' },
  'shards-missing': { severity: 'unknown', purpose: 'Some shards of a version have not been published.' },
  'contracts-missing': { severity: 'unknown', purpose: 'A version has no contracts, and replaces one that had some.' },
  'no-consumers': { severity: 'unknown', purpose: 'No consumer of the producer is known.' },
  'use-unknown': { severity: 'unknown', purpose: "An interaction can't be judged, so what it uses is not known." },
  'nothing-to-check': { severity: 'note', purpose: 'A version has no counterpart in the environment.' },
  'history-short': { severity: 'note', purpose: 'A topic may hold records from before the first recorded deployment.' },
  'step-waits': { severity: 'note', purpose: 'A step of a plan must wait for a date.' },
} as const satisfies Record<string, { severity: Severity; purpose: string }>;

export type GateRule = keyof typeof GATE_RULES;
