import {
  type ErrorCode,
  followReferences,
  isJsonObject,
  noneIfUnknown,
  ReadsetError,
  type RegistrySchema,
  SCHEMA_TYPES,
  type SchemaSource,
} from '@readset/contract';
import { Connection, type ConnectionOptions } from './connection';
import type { Service } from './service';

/** Other statuses are told as any server's are. */
const CODES: Record<number, ErrorCode> = { 404: 'unknown-name', 409: 'conflict', 422: 'mismatch' };

const REGISTRY: Service = {
  noun: 'registry',
  kind: 'schema registry',
  urlSetting: '--registry',
  tokenSetting: "READSET_REGISTRY_TOKEN, or the URL's user and password (READSET_BROKER_TOKEN for the broker)",
  errorIn(status, body) {
    // A bare 404 is about the path: the URL is not a registry's.
    if (!isJsonObject(body) || typeof body.error_code !== 'number' || body.error_code === 404) return undefined;
    const code = CODES[status];
    return code && typeof body.message === 'string' ? new ReadsetError(code, body.message) : undefined;
  },
};

export interface Registration {
  id: number;
  version: number;
}

/**
 * Any registry that speaks Confluent's API. What it lacks is a `ReadsetError` with the code `unknown-name`; a schema
 * that it refuses, one with `conflict` (incompatible) or `mismatch` (invalid, or not allowed).
 */
export class RegistryClient {
  readonly #connection: Connection;
  readonly #fetched = new Map<string, RegistrySchema>();

  constructor(options: ConnectionOptions) {
    this.#connection = new Connection(options, REGISTRY);
  }

  /** The registry's address without credentials, fit to print. */
  get url(): string {
    return this.#connection.url;
  }

  async schemaById(id: number): Promise<SchemaSource> {
    return followReferences(await this.#fetch(`schemas/ids/${id}`), `schema ${id}`, ({ subject, version }) =>
      this.#fetch(`${pathOf(subject)}/versions/${encodeURIComponent(version)}?deleted=true`),
    );
  }

  /** Registers the schema, unless the subject has it already. */
  async register(subject: string, schema: RegistrySchema): Promise<Registration & { created: boolean }> {
    const post = <T>(path: string, expects: string): Promise<T> =>
      this.#connection.send({ method: 'POST', path, body: schema, repeatable: true, expects });
    const known = await post<Registration>(pathOf(subject), 'version').catch(noneIfUnknown);
    // Most registries answer a registration with the id alone, and a reference needs the version.
    const { id } = await post<Registration>(`${pathOf(subject)}/versions`, 'id');
    if (known?.id === id) return { id, version: known.version, created: false };
    return { id, version: (await post<Registration>(pathOf(subject), 'version')).version, created: true };
  }

  async #fetch(path: string): Promise<RegistrySchema> {
    const found =
      this.#fetched.get(path) ??
      (await this.#connection.send<RegistrySchema>({ method: 'GET', path, repeatable: true, expects: 'schema' }));
    const isKnownType = Object.hasOwn(SCHEMA_TYPES, found.schemaType ?? 'AVRO');
    if (!isKnownType || typeof found.schema !== 'string') {
      throw new ReadsetError('bad-input', `${this.url}/${path} is not an Avro, Protobuf or JSON schema.`);
    }
    this.#fetched.set(path, found);
    return found;
  }
}

function pathOf(subject: string): string {
  return `subjects/${encodeURIComponent(subject)}`;
}
