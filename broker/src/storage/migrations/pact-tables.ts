import type { Migration } from './migrations';

export const pactTables: Migration = {
  name: 'pact-tables',
  statements: [
    'create table pact_files (contract_hash text not null primary key, document text not null)',
    `create table pact_details (
      kind text not null, name text not null, document text not null, primary key (kind, name))`,
    `create table tag_times (
      version_id bigint not null, name text not null, at bigint not null, primary key (version_id, name))`,
  ],
};
