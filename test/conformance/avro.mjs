import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const { checkCompatibility, formatOf, loadSchema, parseSchema, witnessFor } = createRequire(import.meta.url)(
  '../../dist/schema.js',
);

const readLines = (path) =>
  readFileSync(path, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

const schemaOf = (json) => parseSchema({ format: 'avro', main: 'a.avsc', files: { 'a.avsc': JSON.stringify(json) } });

function pairFault({ reader, writer, compatible }) {
  const { verdict } = checkCompatibility([schemaOf(writer)], schemaOf(reader), 'BACKWARD');
  return verdict === (compatible ? 'yes' : 'no') ? undefined : `the verdict is ${verdict}`;
}

function validFileFault(file, root) {
  const [schema, copy] = [loadSchema(file, { root }), loadSchema(file, { root })];
  if (checkCompatibility([schema], copy, 'FULL').verdict !== 'yes') return 'it is not compatible with itself';
  const codec = formatOf('avro').codec(schema);
  codec.decoder()(codec.encode(witnessFor(schema.root)));
  return undefined;
}

function refusalFault(file, root, expected) {
  const message = attempt(() => void loadSchema(file, { root })) ?? 'it loads';
  return message.startsWith(file) && expected.test(message) ? undefined : message;
}

function attempt(check) {
  try {
    return check();
  } catch (error) {
    return error.message;
  }
}

function tally(claim, cases, faultOf) {
  const faults = cases.flatMap((entry) => {
    const fault = attempt(() => faultOf(entry));
    return fault === undefined ? [] : [`  ${entry.id ?? entry.file}: ${fault}`];
  });
  return { faults, summary: `${cases.length - faults.length} of ${cases.length} ${claim}` };
}

export async function run(folder) {
  const root = join(folder, 'real');
  const files = readLines(join(root, 'MANIFEST.jsonl'));
  const schemas = files.filter(({ file }) => file.startsWith('avro/') && file.endsWith('.avsc'));
  const results = [
    tally('Apache Avro pairs agree', readLines(join(folder, 'avro-pairs.jsonl')), pairFault),
    tally(
      'valid .avsc files load, read themselves and encode',
      schemas.filter(({ javaRejects }) => !javaRejects),
      ({ file }) => validFileFault(file, root),
    ),
    tally(
      'invalid .avsc files are refused with a line',
      schemas.filter(({ javaRejects }) => javaRejects),
      ({ file }) => refusalFault(file, root, /:\d+: /),
    ),
    tally(
      '.avdl files are told how to convert',
      files.filter(({ file }) => file.endsWith('.avdl')),
      ({ file }) => refusalFault(file, root, /idl2schemata/),
    ),
  ];
  return {
    lines: results.flatMap(({ summary, faults }) => [summary, ...faults]),
    ok: results.every(({ faults }) => faults.length === 0),
  };
}
