export type * from './gates/fleet';
