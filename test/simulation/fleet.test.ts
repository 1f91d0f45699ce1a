import fc from 'fast-check';
import { diceOf } from '../../packages/rules/src/findings/testing/avro/dice';
import { type Tally, Timeline } from './timeline';

const TIMELINES = Number(process.env.READSET_CASES ?? 40);

test(
  'in fleets that deploy only what the gates allow, every consumer gets its fields, and the gates agree',
  async () => {
    const tally: Tally = {};
    const rolls = fc.noShrink(fc.noBias(fc.array(fc.nat(9999), { minLength: 1500, maxLength: 1500 })));
    await fc.assert(
      fc.asyncProperty(rolls, (each) => new Timeline(diceOf(each), tally).run()),
      { numRuns: TIMELINES, seed: Number(process.env.READSET_SEED ?? 1) },
    );
    if (process.env.READSET_CASES)
      console.info(Object.fromEntries(Object.entries(tally).sort(([a], [b]) => a.localeCompare(b))));

    // A gate that always refused would also do no harm.
    for (const outcome of ['yes', 'no', 'planned steps', 'drops confirmed', 'holds confirmed'])
      expect(tally[outcome]).toBeGreaterThan(TIMELINES / 2);
    expect(tally['dates confirmed']).toBeGreaterThan(TIMELINES / 10);
    expect(tally.needless / tally.no).toBeLessThan(0.25);
  },
  60_000 + TIMELINES * 1000,
);
