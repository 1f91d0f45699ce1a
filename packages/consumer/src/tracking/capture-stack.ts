import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';
import { memoize } from '../memoize';

/** One object for each position in the code that runs, so that two expressions on one line are told apart. */
export interface Frame {
  /** After source maps. Empty for a built-in function and for generated code. */
  file: string;
  line: number;
  name: string;
  /** For generated code, where it was made. */
  origin?: string;
}

export type Boundary = (...parameters: never[]) => unknown;

const framesIn = memoize((_script: string | null | undefined) => new Map<number, Frame>());
const asTheyAre = (_error: Error, sites: NodeJS.CallSite[]): NodeJS.CallSite[] => sites;

function stackAbove(boundary: Boundary, depth: number, prepare: typeof Error.prepareStackTrace): unknown {
  // oxlint-disable-next-line typescript/unbound-method
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder: { stack?: unknown } = {};
  Error.prepareStackTrace = prepare;
  Error.stackTraceLimit = depth;
  try {
    Error.captureStackTrace(holder, boundary);
    return holder.stack;
  } finally {
    Error.prepareStackTrace = prepareStackTrace;
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function pathOf(name: string): string {
  return name.startsWith('file:') ? fileURLToPath(name) : name;
}

function frameOf(site: NodeJS.CallSite, printed: string): Frame {
  const name = site.getFunctionName() ?? '';
  if (site.isEval()) return { file: '', line: 0, name, origin: site.getEvalOrigin() };
  const [, inBrackets, bare, line] = /^\s*at (?:async )?(?:.*? \((.+)|(.+)):(\d+):\d+\)?$/.exec(printed) ?? [];
  const mapped = pathOf(inBrackets ?? bare ?? '');
  if (isAbsolute(mapped) && existsSync(mapped)) return { file: mapped, line: Number(line), name };
  return { file: pathOf(site.getFileName() ?? ''), line: site.getLineNumber() ?? 0, name };
}

/**
 * The callers of `boundary`, innermost first. Only the runner knows its source maps, and applies them when it prints
 * a stack. That is slow, so it is asked once for each position.
 */
export function captureStack(boundary: Boundary, depth: number): Frame[] {
  const sites = stackAbove(boundary, depth, asTheyAre) as NodeJS.CallSite[];
  let printed: string[] | undefined;
  return sites.map((site, index) => {
    const frames = framesIn(site.getFileName() ?? site.getEvalOrigin() ?? site.getFunctionName());
    const position = site.getPosition();
    let frame = frames.get(position);
    if (!frame) {
      // oxlint-disable-next-line typescript/unbound-method
      printed ??= String(stackAbove(boundary, depth, Error.prepareStackTrace))
        .split('\n')
        .filter((line) => /^\s+at /.test(line));
      frame = frameOf(site, printed.length === sites.length ? (printed[index] ?? '') : '');
      frames.set(position, frame);
    }
    return frame;
  });
}
