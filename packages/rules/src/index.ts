export type * from './gates/fleet';
export * from './findings/catalogue';
export * from './findings/channel-matches';
export * from './findings/compare';
export type * from './findings/comparison';
export * from './findings/offered-fields';
export * from './findings/own-offers';
export * from './findings/usage-of';
