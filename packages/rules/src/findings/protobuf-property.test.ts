import { isWithin } from '@readset/contract';
import fc from 'fast-check';
import { compare } from './compare';
import { offerOf, proto, recordedContract } from './testing/builders';
import { protoVersions } from './testing/random-proto';
import { fateOf, fromWitness, leafPaths, randomMessage, rootOf, type Steps } from './testing/real-protobuf';

const CASES = Number(process.env.READSET_CASES ?? 600);
const MESSAGES_PER_CASE = 12;

const pathOf = (steps: Steps) => steps.join('.').replaceAll('.[]', '[]');

function seeded(seed: number) {
  let state = seed;
  return (below: number) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

test('verdicts agree with protobufjs', () => {
  const verdicts = { yes: 0, risk: 0, break: 0 };
  const property = fc.property(protoVersions, fc.nat(), fc.boolean(), (texts, seed, optional) => {
    const random = seeded(seed);
    const [reader, writer] = [rootOf(texts.reader), rootOf(texts.writer)];
    const reads = leafPaths(reader).filter(() => random(2) === 0);
    const paths = new Set(reads.flatMap((steps) => steps.map((_step, at) => pathOf(steps.slice(0, at + 1)))));
    const uses = [...paths].map((path) => ({ path, optional: optional || undefined }));
    const contract = recordedContract({ schema: proto(texts.reader), reads: uses });
    const findings = compare(contract, offerOf(proto(texts.writer))).detections.filter(
      ({ severity }) => severity !== 'note',
    );
    const breaks = findings.filter(({ severity }) => severity === 'break');
    verdicts[breaks.length > 0 ? 'break' : findings.length > 0 ? 'risk' : 'yes']++;

    for (const { rule, field = '', witness } of breaks) {
      const affected = reads.filter((steps) => isWithin(pathOf(steps), field));
      // A required message is in every witness, and two smallest messages look alike when they change places.
      if (rule === 'field-renumbered' && /required M/.test(texts.writer)) continue;
      if (witness === undefined || fateOf(fromWitness(witness), writer, reader, affected) === 'arrives') {
        throw new Error(
          `${rule} at ${field} is not shown by ${JSON.stringify(witness)}, reading ${affected.map(pathOf).join()}`,
        );
      }
    }
    const unremarked = reads.filter((steps) => !findings.some(({ field = '' }) => isWithin(pathOf(steps), field)));
    for (let count = 0; count < MESSAGES_PER_CASE && breaks.length === 0; count++) {
      const message = randomMessage(writer, random);
      const fate = fateOf(message, writer, reader, unremarked);
      if (fate !== 'arrives')
        throw new Error(`${fate}: ${JSON.stringify(message)}, reading ${unremarked.map(pathOf).join()}`);
    }
  });
  fc.assert(property, { seed: 20270102, numRuns: CASES, includeErrorInReport: true });
  expect(Math.min(verdicts.yes, verdicts.break)).toBeGreaterThan(CASES / 10);
}, 3_600_000);
