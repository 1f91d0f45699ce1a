export { reify } from '../examples/reify';
export { nullable, oneOf, optional } from './alternatives';
export { isMatcher, type Matcher } from './matcher';
export * from './pattern-matchers';
export * from './structure-matchers';
export * from './value-matchers';
