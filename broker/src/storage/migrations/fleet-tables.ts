import type { Migration } from './migrations';

export const fleetTables: Migration = {
  name: 'fleet-tables',
  statements: [
    'create table applications (name text not null primary key, main_branch text)',
    'create table environments (name text not null primary key)',

    `create table versions (
      id bigint not null primary key, application text not null, name text not null, published_at bigint not null,
      branched bigint not null, manifest_hash text, offer_hash text, contracts_hash text not null)`,
    'create unique index versions_by_name on versions (application, name)',
    'create index versions_by_age on versions (application, id)',
    'create index versions_unbranched on versions (application, branched, id) where branched = 0',
    'create index versions_by_offer on versions (offer_hash, id) where offer_hash is not null',

    `create table labels (
      application text not null, kind text not null, name text not null, version_id bigint not null,
      position bigint not null, primary key (version_id, kind, name))`,
    'create unique index labels_in_order on labels (application, kind, name, position)',
    `create table links (
      role text not null, name text not null, application text not null, primary key (role, name, application))`,

    `create table contracts (
      hash text not null primary key, consumer text not null, producer text not null, document text not null)`,
    'create index contracts_by_consumer on contracts (consumer, hash)',
    'create table offers (hash text not null primary key, producer text not null, document text not null)',
    'create index offers_by_producer on offers (producer, hash)',
    'create table manifests (hash text not null primary key, summary text not null, shards text not null)',
    `create table manifest_contracts (
      manifest_hash text not null, contract_hash text not null, producer text not null, merged bigint not null,
      primary key (manifest_hash, contract_hash))`,
    'create index manifest_contracts_by_contract on manifest_contracts (contract_hash)',
    `create table replays (
      contract_hash text not null, version_id bigint not null, success bigint not null, detail text not null,
      at bigint not null, primary key (version_id, contract_hash))`,
    'create index replays_by_contract on replays (contract_hash, at)',

    `create table events (
      id bigint not null primary key, application text not null, environment text not null, kind text not null,
      version_id bigint, instance text, at bigint not null)`,
    'create index events_in_order on events (application, environment, at)',
    'create index events_by_version on events (version_id)',
    `create table stays (
      id bigint not null primary key, application text not null, environment text not null, kind text not null,
      version_id bigint not null, instance text not null, since bigint not null, until bigint, open bigint not null)`,
    'create index stays_by_start on stays (application, environment, since)',
    'create index stays_by_end on stays (application, open, until)',
    'create index stays_by_version on stays (version_id)',
    `create table departures (
      application text not null, facet text not null, environment text not null, hash text not null,
      kind text not null, version_id bigint not null, since bigint not null, until bigint not null,
      primary key (application, facet, environment, hash))`,
    'create index departures_by_end on departures (application, facet, until)',
    'create index departures_by_version on departures (version_id)',
    `create table purges (
      environment text not null, topic text not null, at bigint not null, primary key (environment, topic))`,
  ],
};
