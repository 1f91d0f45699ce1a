export * from './server/start-broker';
export { exportDatabase } from './storage/maintenance/export-database';
export { importDatabase } from './storage/maintenance/import-database';
export * from './storage/maintenance/prune-database';
