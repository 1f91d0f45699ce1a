import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { formatOf, parseSchema } from '../../dist/schema.js';

const LEAST_AGREEMENT = 0.9;

const schemaOf = (value) =>
  parseSchema({ format: 'json-schema', main: 's.json', files: { 's.json': JSON.stringify(value) } });

/** A plain ajv, as a second opinion. Undefined for the draft 4 spellings, which it does not take. */
function validatorOf(schema) {
  try {
    return new Ajv({ strict: false, validateSchema: false, validateFormats: false }).compile(schema);
  } catch {
    return undefined;
  }
}

export async function run(folder) {
  const pairs = readFileSync(join(folder, 'json-schema-pairs.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => {
      const pair = JSON.parse(line);
      return { ...pair, mismatches: formatOf('json-schema').incompatibilities(schemaOf(pair.new), schemaOf(pair.old)) };
    });
  // Every witness of every pair is tried on each pair that was called compatible.
  const witnesses = pairs.flatMap(({ mismatches }) => mismatches.map(({ witness }) => witness));
  const documents = [
    ...new Set(witnesses.filter((value) => value !== undefined).map((value) => JSON.stringify(value))),
  ].map((text) => JSON.parse(text));
  const refuted = pairs.filter((pair) => {
    const [writes, reads] = pair.mismatches.length === 0 ? [pair.old, pair.new].map(validatorOf) : [];
    return writes && reads && documents.some((document) => writes(document) && !reads(document));
  });

  const differing = pairs.filter(({ compatible, mismatches }) => compatible !== (mismatches.length === 0));
  const included = differing.filter(({ compatible }) => !compatible);
  const undecided = differing.filter(
    ({ compatible, mismatches }) => compatible && mismatches.every((own) => own.undecided),
  );
  // These copy another registry's verdict even where it contradicts set inclusion, as their source says.
  const isJudged = ({ registryParity }) => !registryParity;
  const [judged, disputed] = [pairs, differing].map((some) => some.filter(isJudged).length);
  const share = (wrong, all) => `${all - wrong} of ${all} (${(100 - (100 * wrong) / all).toFixed(1)}%)`;
  return {
    ok: refuted.length === 0 && 1 - disputed / judged >= LEAST_AGREEMENT,
    lines: [
      `${share(differing.length, pairs.length)} of all JSON Schema pairs agree`,
      `${share(disputed, judged)} agree of those not marked registryParity, where 90% must`,
      `${included.length} that a registry refuses, though the reader accepts every document of the writer`,
      `${differing.length - included.length - undecided.length} that a registry accepts, though a document shows otherwise`,
      `${undecided.length} that a registry accepts, and that are undecided`,
      `${refuted.length} called compatible where one of ${documents.length} documents shows otherwise`,
      ...refuted.map(({ id }) => `wrongly compatible: ${id}`),
    ],
  };
}
