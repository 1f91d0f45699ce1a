import { existsSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Frame {
  /** The position in the code that runs, which tells apart two expressions on one line. */
  id: string;
  /** After source maps. Empty for a built-in function and for generated code. */
  file: string;
  line: number;
  name: string;
  /** For generated code, where it was made. */
  origin?: string;
}

type Boundary = (...parameters: never[]) => unknown;

const frames = new Map<string, Frame>();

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

function frameOf(id: string, site: NodeJS.CallSite, printed: string): Frame {
  const name = site.getFunctionName() ?? '';
  if (site.isEval()) return { id, file: '', line: 0, name, origin: site.getEvalOrigin() };
  const [, inBrackets, bare, line] = /^\s*at (?:async )?(?:.*? \((.+)|(.+)):(\d+):\d+\)?$/.exec(printed) ?? [];
  const mapped = pathOf(inBrackets ?? bare ?? '');
  if (isAbsolute(mapped) && existsSync(mapped)) return { id, file: mapped, line: Number(line), name };
  return { id, file: pathOf(site.getFileName() ?? ''), line: site.getLineNumber() ?? 0, name };
}

function idOf(site: NodeJS.CallSite): string {
  const line = site.getLineNumber();
  if (line === null) return site.getFunctionName() ?? '';
  return `${site.getFileName() ?? site.getEvalOrigin()}:${line}:${site.getColumnNumber()}`;
}

/**
 * The callers of `boundary`, innermost first. Only the runner knows its source maps, and applies them when it prints
 * a stack. That is slow, so it is asked once for each position.
 */
export function captureStack(boundary: Boundary, depth: number): Frame[] {
  const sites = stackAbove(boundary, depth, (_error, raw) => raw) as NodeJS.CallSite[];
  let printed: string[] | undefined;
  return sites.map((site, index) => {
    const id = idOf(site);
    let frame = frames.get(id);
    if (!frame) {
      // oxlint-disable-next-line typescript/unbound-method
      printed ??= String(stackAbove(boundary, depth, Error.prepareStackTrace))
        .split('\n')
        .filter((line) => /^\s+at /.test(line));
      frame = frameOf(id, site, printed.length === sites.length ? (printed[index] ?? '') : '');
      frames.set(id, frame);
    }
    return frame;
  });
}
