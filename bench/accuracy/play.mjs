import assert from 'node:assert';
import { fork } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { harmOf } from './harm-of.mjs';
import { bufVerdicts } from './judges/buf.mjs';
import { readsetVerdicts } from './judges/readset.mjs';
import { registryVerdicts } from './judges/registry.mjs';
import { writeProjects } from './projects.mjs';
import { byChange, countsTable, decodersTable, hasFalseYes, wrongRowsTable } from './report.mjs';
import { ROWS } from './suites.mjs';

const PAIRS = ['registry FORWARD', 'registry FULL', 'buf WIRE'];

async function resultsIn(folder) {
  writeProjects(folder);
  const pact = fork(new URL('judges/pact.mjs', import.meta.url), [folder], {
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const pactVerdicts = new Promise((resolve, reject) =>
    pact.once('message', resolve).once('close', (code) => reject(new Error(`Pact's process exited with ${code}`))),
  );
  try {
    const results = [];
    for (const row of ROWS) {
      const { passes, ...found } = await readsetVerdicts(row, folder);
      Object.assign(passes, registryVerdicts(row, folder), bufVerdicts(row, folder));
      results.push({ ...row, harm: await harmOf(row, folder), passes, ...found });
    }
    for (const [index, verdicts] of (await pactVerdicts).entries()) {
      const passes = Object.assign(results[index].passes, verdicts);
      for (const other of PAIRS.filter((judge) => judge in passes)) {
        passes[`Pact, trimmed + ${other}`] = passes['Pact, trimmed'] && passes[other];
      }
    }
    return results;
  } finally {
    pactVerdicts.catch(() => {});
    pact.kill();
  }
}

const folder = mkdtempSync(join(tmpdir(), 'readset-accuracy-'));
const results = await resultsIn(folder).finally(() => rmSync(folder, { recursive: true }));

// With no change, nobody may be harmed and no judge may refuse, or else this harness is at fault.
const isControl = ({ suite, change }) => change === suite.control;
for (const { decoder, consumer, harm, passes } of results.filter(isControl)) {
  const isSound = !harm && Object.values(passes).every(Boolean);
  assert(isSound, `${consumer} with ${decoder} fails with no change: ${JSON.stringify({ harm, ...passes })}`);
}

const changed = results.filter((result) => !isControl(result));
const counted = changed.filter(({ change }) => !change.blindSpot);
const sections = {
  'Each change against each consumer': countsTable(counted),
  'The same by decoder, as false yeses / false noes': decodersTable(counted),
  'Each change against its three consumers together': countsTable(byChange(counted)),
  "The same, with the changes in Readset's known blind spots": countsTable(byChange(changed)),
  'Where Readset is wrong': wrongRowsTable(changed, ['Readset']),
  'Where any judge is wrong': wrongRowsTable(changed),
};
for (const [title, table] of Object.entries(sections)) console.log(`## ${title}\n\n${table}\n`);
process.exitCode = hasFalseYes(counted, 'Readset') ? 1 : 0;
