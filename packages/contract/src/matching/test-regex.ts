import type { Context } from 'node:vm';
import type { RE2JS } from 're2js';

/** Undefined where no answer could be had. */
type Tester = (text: string, extent: Extent) => boolean | undefined;
type Extent = 'whole' | 'anywhere';

const BACKTRACKING_LIMIT_MS = 1000;
const MOST_REMEMBERED = 1000;
const ANCHORS: Record<string, string> = { A: '^', z: '$', Z: '$' };

const testers = new Map<string, Tester>();
let sandbox: Context | undefined;

function compile(pattern: string): RE2JS {
  return (require('re2js') as typeof import('re2js')).RE2JS.compile(pattern);
}

function linearTester(pattern: string): Tester {
  const compiled = compile(pattern);
  return (text, extent) => (extent === 'whole' ? compiled.matches(text) : compiled.matcher(text).find());
}

/**
 * For what RE2 lacks, such as look-aheads and back-references: JavaScript's own engine, against the clock. Its strict
 * `u` syntax refuses what another dialect would read differently.
 */
function timedTester(pattern: string): Tester {
  const { createContext, runInContext } = require('node:vm') as typeof import('node:vm');
  const [, flags = '', body = ''] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(pattern) ?? [];
  const source = body.replace(/\\(?:([\W_])|([AzZ]))/gu, (_escape, literal?: string, anchor: string = '') =>
    literal ? `\\u{${literal.codePointAt(0)?.toString(16)}}` : (ANCHORS[anchor] ?? ''),
  );
  let hasFailed = false;
  return (text, extent) => {
    if (hasFailed) return undefined;
    try {
      const regex = new RegExp(extent === 'whole' ? `(?<![^])(?:${source})(?![^])` : source, `${flags}u`);
      sandbox ??= createContext();
      sandbox.test = (): boolean => regex.test(text);
      return runInContext('test()', sandbox, { timeout: BACKTRACKING_LIMIT_MS }) as boolean;
    } catch {
      hasFailed = true;
      return undefined;
    }
  };
}

/** Whether the text matches, in bounded time; undefined where the pattern is invalid or takes too long. */
export function testRegex(pattern: string, text: string, extent: Extent = 'whole'): boolean | undefined {
  let tester = testers.get(pattern);
  if (!tester) {
    try {
      tester = linearTester(pattern);
    } catch {
      tester = timedTester(pattern);
    }
    if (testers.size >= MOST_REMEMBERED) testers.clear();
    testers.set(pattern, tester);
  }
  return tester(text, extent);
}

/** What the pattern's first group captures, if RE2 can tell. */
export function firstGroup(pattern: string, text: string): string | undefined {
  try {
    const matcher = compile(pattern).matcher(text);
    return matcher.find() ? (matcher.group(1) ?? undefined) : undefined;
  } catch {
    return undefined;
  }
}
