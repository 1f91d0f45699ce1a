import type { Severity } from '@readset/contract';

/** What only real records can show. The canary's other findings have the ids of the rules that compare schemas. */
export const CANARY_RULES = {
  'field-null': { severity: 'break', purpose: 'A read field is null, and the consumer has not shown that it copes.' },
  'field-defaulted': { severity: 'note', purpose: 'A read field was written with its default.' },
  'tombstone-untested': { severity: 'risk', purpose: 'There are tombstones, and the consumer has no test for one.' },
  'input-truncated': { severity: 'unknown', purpose: 'A file of records ends in the middle of one.' },
  'input-damaged': { severity: 'unknown', purpose: 'A file of records could not be followed to its end.' },
  'no-records': { severity: 'unknown', purpose: 'There were no records to decode.' },
} as const satisfies Record<string, { severity: Severity; purpose: string }>;
