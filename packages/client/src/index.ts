export * from './broker-client';
export * from './build-identity';
export * from './registry-client';
export * from './split-version';
