// Plays every schema change against every consumer, and counts each judge's mistakes. See docs/accuracy.md.
import { fork } from 'node:child_process';
import { delimiter } from 'node:path';
import { fileURLToPath } from 'node:url';

// The consumers' libraries and the peers are installed with the tests, and the consumers run in temporary projects.
const NODE_PATH = ['../../node_modules', '../../test/node_modules']
  .map((path) => fileURLToPath(new URL(path, import.meta.url)))
  .join(delimiter);
const env = { ...process.env, NODE_PATH, PACT_DO_NOT_TRACK: 'true', SCARF_ANALYTICS: 'false' };

fork(new URL('play.mjs', import.meta.url), { env }).on('exit', (code) => (process.exitCode = code ?? 1));
