// Pact's own specification cases, and Pact files that its libraries wrote.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';

const contract = createRequire(import.meta.url)('../../dist/contract.js');
const MATCHERS = { request: contract.matchRequest, response: contract.matchResponse, message: contract.matchMessage };

/** A case holds a bare request, response or message, so it is read as part of a whole document. */
function readPart(kind, part, version) {
  const isMessage = kind === 'message';
  const interaction = {
    description: 'case',
    ...(version === 4 && { type: isMessage ? 'Asynchronous/Messages' : 'Synchronous/HTTP' }),
    ...(isMessage ? part : { request: {}, response: {}, [kind]: part }),
  };
  const list = isMessage && version < 4 ? 'messages' : 'interactions';
  const document = { consumer: { name: 'c' }, provider: { name: 'p' }, [list]: [interaction] };
  const [read] = contract.parsePact(document, 'case').interactions;
  return isMessage ? read : read[kind];
}

function checkCases(folder, version) {
  const lines = readFileSync(join(folder, `pact-matching/v${version}.jsonl`), 'utf8')
    .trim()
    .split('\n');
  const cases = lines.map((line) => JSON.parse(line));
  const differencesOf = ({ kind, expected, actual }) =>
    MATCHERS[kind](readPart(kind, expected, version), readPart(kind, actual, version));
  const judged = cases.filter(({ xml }) => !xml);
  const wrong = judged.filter((each) => (differencesOf(each).length === 0) !== each.match);
  // What a producer sends as XML may be left undecided, but must never pass wrongly.
  const falselySafe = cases.filter(
    (each) => each.xml && !each.match && each.kind !== 'request' && differencesOf(each).length === 0,
  );
  return {
    summary: `Pact V${version} matching: ${judged.length - wrong.length} of ${judged.length} agree (XML aside)`,
    failures: [...wrong, ...falselySafe].map(({ id, match }) => `${id}: should ${match ? '' : 'not '}match`),
  };
}

function checkFiles(folder) {
  const root = join(folder, 'real/pacts');
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.json'));
  const failures = files.flatMap((file) => {
    try {
      const written = contract.pactDocument(contract.readContracts(join(root, file))[0]);
      const again = contract.pactDocument(contract.parsePact(written, file));
      return isDeepStrictEqual(again, written) ? [] : [`${file}: changes when it is written and read again`];
    } catch (error) {
      return [`${file}: ${error.message}`];
    }
  });
  return { summary: `Real Pact files: ${files.length - failures.length} of ${files.length} load`, failures };
}

export async function run(folder) {
  const results = [...[2, 3, 4].map((version) => checkCases(folder, version)), checkFiles(folder)];
  return {
    lines: results.flatMap(({ summary, failures }) => [summary, ...failures.map((failure) => `  ${failure}`)]),
    ok: results.every(({ failures }) => failures.length === 0),
  };
}
