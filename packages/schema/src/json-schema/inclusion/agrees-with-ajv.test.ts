import Ajv from 'ajv/dist/2020';
import fc from 'fast-check';
import { randomPair, randomValue } from '../testing/random-schemas';
import { schemaOf } from '../testing/schema-of';
import { incompatibilities } from './incompatibilities';

const numRuns = Number(process.env.READSET_CASES ?? 250);
const documents = fc.sample(randomValue, { seed: 1, numRuns: 400 });

function compile(schema) {
  const ajv = new Ajv({ strict: false, meta: false, validateSchema: false, allErrors: true });
  // Its record of evaluated properties, which these schemas don't need, throws on some of them.
  ajv.opts.unevaluated = false;
  return ajv.compile(schema);
}

test('no document refutes a yes, each witness proves its no, and few pairs are undecided', () => {
  let undecided = 0;
  const property = fc.property(randomPair, ({ reader, writer }) => {
    const [reads, writes] = [reader, writer].map(compile);
    const refutes = (document) => writes(document) && !reads(document);
    const mismatches = incompatibilities(schemaOf(reader).node, schemaOf(writer).node);
    if (mismatches.length === 0) expect(documents.filter(refutes)).toEqual([]);
    else if (mismatches.every((mismatch) => mismatch.undecided)) undecided++;
    expect(mismatches.filter((mismatch) => !mismatch.undecided && !refutes(mismatch.witness))).toEqual([]);
  });
  fc.assert(property, { seed: 3, numRuns });
  expect(undecided).toBeLessThan(numRuns / 50);
}, 3_600_000);
