import type { SubjectVersion } from '@readset/contract';
import type { Migration } from '../../storage/migrations/migrations';

export interface RegistryTables {
  /** A row is never removed, so that its id is never given again. A permanent delete empties it. */
  registry_schemas: {
    id: number;
    /** A hash of the schema as it is spelt, with what it refers to. */
    guid: string;
    /** A hash of its normal form. */
    fingerprint: string;
    /** A `RegistrySchema`, in JSON. */
    document: string | null;
  };
  /** `deleted` is 1 after a soft delete. */
  registry_versions: SubjectVersion & { schema_id: number; deleted: number };
  /** The versions that each schema refers to. */
  registry_references: SubjectVersion & { schema_id: number };
  /** `value` is JSON. The global settings have the empty subject. */
  registry_settings: { subject: string; kind: 'config' | 'mode'; value: string };
}

export const registryTables: Migration = {
  name: 'registry-tables',
  statements: [
    `create table registry_schemas (
      id bigint not null primary key, guid text not null, fingerprint text not null, document text)`,
    'create index registry_schemas_by_guid on registry_schemas (guid)',
    'create index registry_schemas_by_fingerprint on registry_schemas (fingerprint)',
    `create table registry_versions (
      subject text not null, version bigint not null, schema_id bigint not null, deleted bigint not null,
      primary key (subject, version))`,
    'create index registry_versions_by_schema on registry_versions (schema_id)',
    `create table registry_references (
      subject text not null, version bigint not null, schema_id bigint not null,
      primary key (subject, version, schema_id))`,
    'create index registry_references_by_schema on registry_references (schema_id)',
    `create table registry_settings (
      subject text not null, kind text not null, value text not null, primary key (subject, kind))`,
  ],
};
