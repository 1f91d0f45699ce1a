export * from './broker-client';
export * from './connection';
