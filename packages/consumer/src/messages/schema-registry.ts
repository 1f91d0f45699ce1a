import { createServer } from 'node:http';
import { schemaTypeOf } from '@readset/contract';
import { listen } from '../http/listen';
import { processGlobal } from '../process-global';
import { shortHash } from '../short-hash';
import type { Reader } from './reader';

interface Registered {
  id: number;
  subject: string;
  version: 1;
  schema: string;
  schemaType?: string;
  references?: { name: string; subject: string; version: number }[];
}

interface Registry {
  byId: Map<string, Registered>;
  bySubject: Map<string, Registered>;
  url?: Promise<string>;
}

/** One for the process, so that a worker doesn't gather a server for each test file that it runs. */
const registry = ((processGlobal as Record<symbol, Registry | undefined>)[Symbol.for('readset.registry')] ??= {
  byId: new Map<string, Registered>(),
  bySubject: new Map<string, Registered>(),
});
const { byId, bySubject } = registry;

/** Clients cache schemas by id across tests, so an id follows from the content. */
function add(entry: Omit<Registered, 'id' | 'version'>): Registered {
  const id = Number.parseInt(shortHash(JSON.stringify(entry), 7), 16) + 1;
  const registered: Registered = { ...entry, id, version: 1 };
  byId.set(String(id), registered);
  bySubject.set(entry.subject, registered);
  return registered;
}

/** Makes the registry serve a topic's schema, and returns its id. With no schema, any JSON fits. */
export function register(topic: string, reader: Reader | undefined): number {
  const files = reader?.registryFiles() ?? [{ path: '', text: '{}', imports: [] }];
  const schemaType = reader ? schemaTypeOf(reader.source) : 'JSON';
  const subjects = new Map<string, string>();
  let id = 0;
  for (const file of files) {
    const references = file.imports.map(({ name, path }) => ({ name, subject: subjects.get(path) ?? '', version: 1 }));
    const subject = file === files.at(-1) ? `${topic}-value` : shortHash(file.text + JSON.stringify(references), 16);
    subjects.set(file.path, subject);
    id = add({ subject, schema: file.text, schemaType, references }).id;
  }
  return id;
}

function lookUp(url: string): Registered | undefined {
  const [, id, subject] = /^\/(?:schemas\/ids\/(\d+)|subjects\/([^/?]+))/.exec(url) ?? [];
  return id
    ? byId.get(id)
    : [...bySubject].find(([name]) => name === subject || encodeURIComponent(name) === subject)?.[1];
}

async function serve(): Promise<string> {
  const server = createServer((request, response) => {
    const found = lookUp(request.url ?? '');
    response.writeHead(found ? 200 : 404, {
      'content-type': 'application/vnd.schemaregistry.v1+json',
      connection: 'close',
    });
    response.end(JSON.stringify(found ?? { error_code: 40403, message: 'Schema not found' }));
  });
  const port = await listen(server);
  server.unref();
  return `http://127.0.0.1:${port}`;
}

/** The part of Confluent's API that a decoder uses. It keeps no process alive. */
export function registryUrl(): Promise<string> {
  return (registry.url ??= serve());
}
