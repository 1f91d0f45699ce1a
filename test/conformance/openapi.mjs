import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { listFields, parseApi, readSchemaSource } from '../../dist/schema.js';

/** Builds every operation of a file, with its responses and its request's schemas. */
function load(root, name) {
  const api = parseApi(readSchemaSource(name, { root, format: 'openapi' }));
  let fields = 0;
  for (const operation of api.operations) {
    const [method, template] = operation.channel.split(' ');
    const path = template.replace(/\{[^}]*\}/g, '1');
    if (api.operationFor(method, path) !== operation) throw new Error(`${operation.channel} is not found by its path`);
    operation.checkRequest({ method, path, body: { kind: 'json', value: {} } });
    for (const { body } of operation.responses) fields += body ? listFields(body).length : 0;
  }
  return `${api.operations.length} operations, ${fields} response fields`;
}

export async function run(folder) {
  const root = join(folder, 'real', 'openapi');
  const results = readdirSync(root).map((name) => {
    try {
      return { ok: true, line: `${name} loads: ${load(root, name)}` };
    } catch (error) {
      return { ok: false, line: `${name} fails: ${error.message}` };
    }
  });
  return { lines: results.map(({ line }) => line), ok: results.every(({ ok }) => ok) };
}
