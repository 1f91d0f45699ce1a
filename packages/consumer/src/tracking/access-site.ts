import { memoize } from '../memoize';
import { isNamedLogger } from '../source/is-named-logger';
import type { Project } from '../source/project';
import { type Boundary, captureStack, type Frame } from './capture-stack';

/** Who touched a payload. */
export interface AccessSite {
  top: Frame;
  /** The innermost frame in the consumer's own source. */
  own?: Frame;
  /** The frames inside `own`: built-in functions and libraries, innermost first. */
  inner: Frame[];
  /** The kind of library that did it, where that changes what it means. */
  through?: 'logger' | 'validator' | 'assertion' | 'client';
}

export type Trap = Boundary;

const DEPTH = 100;
const HELPER_DEPTH = 4;

const packages = (names: string): RegExp => new RegExp(`node_modules/(${names})/`);

const LIBRARIES: [NonNullable<AccessSite['through']>, RegExp][] = [
  ['logger', packages('pino|pino-[^/]+|winston|winston-[^/]+|logform|@jest/console')],
  ['logger', packages('@nestjs/common/services')],
  ['logger', /^node:internal\/(console|cli_table|util\/inspect)/],
  [
    'validator',
    packages('zod|ajv|joi|@hapi/joi|yup|valibot|superstruct|io-ts|runtypes|@ark/schema|(@sinclair/)?typebox'),
  ],
  ['assertion', packages('expect|@jest/expect-utils|@vitest/expect|chai|vitest')],
  ['client', packages('axios|got|ky|superagent|node-fetch|undici')],
];

/** These call the consumer's code only to format or write an entry. */
const CALLS_FORMATTERS = /node_modules[\\/](pino|winston|logform)[\\/]/;

/** What compilers put into a file in place of spread and rest. */
const COMPILER_HELPER =
  /^(ownKeys|_{1,2}(object_?(spread|without|rest)|extends|assign|rest|spread|define_?property)\w*)$/i;

const isHelper = memoize((frame: Frame) => COMPILER_HELPER.test(frame.name));

const callsFormatters = memoize((frame: Frame) => CALLS_FORMATTERS.test(frame.file));

const libraryOf = memoize((frame: Frame) => {
  const path = (frame.origin ?? frame.file).replaceAll('\\', '/');
  return LIBRARIES.find(([, pattern]) => pattern.test(path))?.[0] ?? null;
});

/** Finds who called a trap, and adds the consumer's files that are on the way there to `files`. */
export function accessSite(
  trap: Trap,
  project: Project,
  loggers: string[],
  files: Set<string>,
  isListed: boolean,
): AccessSite {
  if (loggers.length === 0 && files.size > 0 && !isListed) {
    const [caller] = captureStack(trap, 1);
    if (caller && files.has(caller.file) && !isHelper(caller)) return { top: caller, own: caller, inner: [] };
  }
  return siteOn(captureStack(trap, DEPTH), project, loggers, files);
}

function siteOn(stack: Frame[], project: Project, loggers: string[], files: Set<string>): AccessSite {
  const [top = { file: '', line: 0, name: '' }] = stack;
  // A helper's own callbacks have no name, and are known only by their caller.
  const helperAt = stack.slice(0, HELPER_DEPTH).findLastIndex(isHelper);
  const ownAt = stack.findIndex((frame, at) => at > helperAt && project.owns(frame.file));
  const own = stack[ownAt];
  const inner = own ? stack.slice(0, ownAt) : stack;
  for (const frame of stack) if (project.owns(frame.file)) files.add(frame.file);
  const kinds = inner.map(libraryOf);
  const isLogged =
    kinds.includes('logger') ||
    stack.some(callsFormatters) ||
    loggers.some((name) => stack.some((frame) => isNamedLogger(frame, name, project)));
  if (isLogged) return { top, own, inner, through: 'logger' };
  return { top, own, inner, through: kinds.find((kind) => kind !== null) };
}
