export type * from './format';
export * from './formats';
export type * from './model';
export type * from './openapi/api';
export * from './witness';
