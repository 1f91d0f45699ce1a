import { createServer } from 'node:http';
import type { SchemaSource } from '@readset/contract';
import { listen } from '../http/listen';
import { memoize } from '../memoize';
import { shortHash } from '../short-hash';

interface Registered {
  id: number;
  subject: string;
  version: 1;
  schema: string;
  schemaType?: string;
  references?: { name: string; subject: string; version: 1 }[];
}

const SCHEMA_TYPES: Record<string, string | undefined> = { protobuf: 'PROTOBUF', 'json-schema': 'JSON' };

const byId = new Map<string, Registered>();
const bySubject = new Map<string, Registered>();

/** Clients cache schemas by id across tests, so an id follows from the content. */
function add(entry: Omit<Registered, 'id' | 'version'>): Registered {
  const id = Number.parseInt(shortHash(JSON.stringify(entry), 7), 16) + 1;
  const registered: Registered = { ...entry, id, version: 1 };
  byId.set(String(id), registered);
  bySubject.set(entry.subject, registered);
  return registered;
}

/** Makes the registry serve a topic's schema, and returns its id. With no schema, any JSON fits. */
export function register(topic: string, source: SchemaSource | undefined): number {
  const subject = `${topic}-value`;
  if (!source) return add({ subject, schema: '{}', schemaType: 'JSON' }).id;
  const schemaType = SCHEMA_TYPES[source.format];
  const { [source.main]: schema = '', ...imports } = source.files;
  const references = Object.entries(imports).map(([name, text]) => {
    const imported = add({ subject: shortHash(name + text, 16), schema: text, schemaType });
    return { name, subject: imported.subject, version: imported.version };
  });
  return add({ subject, schema, schemaType, ...(references.length > 0 && { references }) }).id;
}

function lookUp(url: string): Registered | undefined {
  const [, id, subject] = /^\/(?:schemas\/ids\/(\d+)|subjects\/([^/?]+))/.exec(url) ?? [];
  return id
    ? byId.get(id)
    : [...bySubject].find(([name]) => name === subject || encodeURIComponent(name) === subject)?.[1];
}

/** The part of Confluent's API that a decoder uses. It lasts as long as the test file, and keeps no process alive. */
export const registryUrl: () => Promise<string> = memoize<void, Promise<string>>(async () => {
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
});
