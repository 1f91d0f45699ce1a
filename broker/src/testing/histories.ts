import type { EnvironmentEvent } from '@readset/contract';
import fc from 'fast-check';
import { contractOf, DAY, offerOf } from './samples';

export const START = Date.UTC(2026, 0, 1);

/** Versions of one application that share their schemas and contracts in different ways. */
export const VERSIONS = [0, 1, 2, 3, 4, 5].map((index) => ({
  application: 'billing',
  version: `v${index}`,
  branch: index % 3 === 2 ? 'topic' : 'main',
  offer: index === 4 ? undefined : offerOf([`f${index % 3}`], 'billing', 'invoices'),
  contracts: [contractOf('billing', [`f${index % 2}`])],
}));

const version = fc.constantFrom(...VERSIONS.map((each) => each.version));
const maybe = <T>(value: fc.Arbitrary<T>) => fc.option(value, { nil: undefined, freq: 2 });
const instance = maybe(fc.constantFrom('eu', 'us'));

/** Events a day apart, oldest first. */
export const histories = fc
  .array(
    fc.tuple(
      fc.constantFrom('production', 'production', 'test'),
      fc.oneof(
        { weight: 4, arbitrary: fc.record({ kind: fc.constant('deployment'), version, instance }) },
        { weight: 1, arbitrary: fc.record({ kind: fc.constant('undeployment'), version: maybe(version), instance }) },
        { weight: 2, arbitrary: fc.record({ kind: fc.constantFrom('release', 'support-ended'), version }) },
      ),
    ),
    { minLength: 4, maxLength: 16, size: 'max' },
  )
  .map((steps) =>
    steps.map(
      ([environment, event], day) =>
        ({
          ...event,
          environment,
          application: 'billing',
          at: new Date(START + day * DAY).toISOString(),
        }) as EnvironmentEvent & { at: string },
    ),
  );

/** A database is slow to set up, so these properties take a hundredth of `READSET_CASES`. */
export const RUNS = { seed: 20270102, numRuns: Math.ceil(Number(process.env.READSET_CASES ?? 1200) / 100) };
