import type { Migration } from './migrations';

export const manifestIndex: Migration = {
  name: 'manifest-index',
  statements: ['create index versions_by_manifest on versions (manifest_hash)'],
};
