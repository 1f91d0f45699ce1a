import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { ROWS, SUITES } from './suites.mjs';

const require = createRequire(import.meta.url);

export const consumerProject = ({ decoder, consumer }, folder) => join(folder, `${consumer}-${decoder}`);

/** The code of a row's consumer. */
export function consumerCode(row, folder) {
  const load = (name) => require(join(consumerProject(row, folder), `${name}.cjs`));
  return { handle: load('handler'), client: load('client'), decoders: load('decoders'), ...load('test-examples') };
}

/** A file's only event type needs no name. */
export const typeOption = ({ subject }, type) => (subject.hasSeveralTypes ? { type } : {});

function writeProducer(suite, { id, text, types }, folder) {
  const { format, file } = suite;
  const schema = types.map((type) => ({ schema: file, ...typeOption(suite, type) }));
  const offer = format === 'OpenAPI' ? { openapi: file } : { topics: { events: { schema } } };
  mkdirSync(join(folder, id));
  writeFileSync(join(folder, id, file), text);
  writeFileSync(join(folder, id, 'readset.yaml'), JSON.stringify({ producer: 'checkout', ...offer }));
}

function writeConsumer(row, folder) {
  const { subject, family, file, control } = row.suite;
  const project = consumerProject(row, folder);
  const own = (name) => new URL(`${subject.name}/consumers/${name}.cjs`, import.meta.url);
  cpSync(new URL('consumer', import.meta.url), project, { recursive: true });
  const copies = { handler: row.consumer, client: 'client', 'test-examples': 'test-examples', wire: `wire/${family}` };
  for (const [to, from] of Object.entries(copies))
    if (existsSync(own(from))) cpSync(own(from), join(project, `${to}.cjs`));
  writeFileSync(join(project, 'package.json'), '{}');
  writeFileSync(join(project, file), control.text);
}

/** A project for each version of each producer, and for each consumer with each decoder. */
export function writeProjects(folder) {
  for (const suite of SUITES)
    for (const change of [suite.control, ...suite.changes]) writeProducer(suite, change, folder);
  for (const row of ROWS) if (row.change === row.suite.control) writeConsumer(row, folder);
}
