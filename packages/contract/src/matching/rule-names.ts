/** Each of Pact's matching rules, with the other names that libraries have written for it. */
const SPELLINGS = {
  type: ['min', 'max', 'minmax'],
  equality: [],
  regex: [],
  include: [],
  number: [],
  integer: [],
  decimal: ['real'],
  boolean: [],
  null: [],
  date: [],
  time: [],
  datetime: ['timestamp'],
  semver: [],
  contentType: ['content-type'],
  notEmpty: ['not-empty'],
  statusCode: ['status-code'],
  values: [],
  eachKey: ['each-key'],
  eachValue: ['each-value'],
  arrayContains: ['array-contains'],
  'ignore-order': [],
} satisfies Record<string, string[]>;

export type RuleName = keyof typeof SPELLINGS;

export const RULE_NAMES: ReadonlyMap<string, RuleName> = new Map(
  Object.entries(SPELLINGS).flatMap(([name, others]) =>
    [name, ...others].map((spelling) => [spelling, name as RuleName] as const),
  ),
);
