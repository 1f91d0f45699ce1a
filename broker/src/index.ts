export * from './server/start-broker';
export { exportDatabase } from './storage/maintenance/export-database';
export { EXPORT_OPENING } from './storage/maintenance/export-format';
export { importDatabase } from './storage/maintenance/import-database';
export * from './storage/maintenance/prune-database';
