// Runs every benchmark, or those named, and prints one Markdown table: `npm run bench -- consumer check`.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

process.env.PACT_DO_NOT_TRACK = 'true';
process.env.SCARF_ANALYTICS = 'false';
const npmEnv = { ...process.env };
// With this set, every Node process parses a bundle of certificates as it starts. Only npm needs them.
delete process.env.NODE_EXTRA_CA_CERTS;

const all = readdirSync(new URL('.', import.meta.url))
  .filter((file) => file.endsWith('.mjs') && file !== 'run.mjs')
  .map((file) => file.replace('.mjs', ''));
const chosen = process.argv.length > 2 ? process.argv.slice(2) : all;
const figure = (value) =>
  typeof value === 'number' ? value.toLocaleString('en', { maximumSignificantDigits: 3 }) : (value ?? '');

console.log(`Node ${process.versions.node}, ${availableParallelism()} cores, ${cpus()[0]?.model}\n`);
console.log('| job | size | unit | Readset | floor | peer | peer ÷ Readset |\n|---|---|---|--:|--:|--:|--:|');
for (const topic of chosen) {
  const { run } = await import(`./${topic}.mjs`);
  for (const { job, size, unit, readset, floor, peer, peerName } of await run({ npmEnv })) {
    const compared = peer === undefined ? ['', ''] : [`${figure(peer)} (${peerName})`, figure(peer / readset)];
    console.log(`| ${[job, figure(size), unit, figure(readset), figure(floor), ...compared].join(' | ')} |`);
  }
}
