import { processGlobal } from '../process-global';
import { patch } from './patch';

/** Gets what was parsed, and returns what the caller gets instead. */
export type OnParse = (value: unknown) => unknown;

const watched = new Map<string, OnParse>();

/** Watches for `JSON.parse` of a text. Returns the text to send, which white space sets apart from any other test's. */
export function watchJsonText(json: string, onParse: OnParse): { text: string; release: () => void } {
  let text = json;
  if (!/^[[{]/.test(json)) return { text, release: () => {} };
  while (watched.has(text)) text = `${text[0]} ${text.slice(1)}`;
  watched.set(text, onParse);
  return { text, release: () => watched.delete(text) };
}

function keepsKeys(plain: unknown, revived: unknown): boolean {
  if (typeof plain !== 'object' || plain === null) return true;
  const fields = Object(revived) as Record<string, unknown>;
  return Object.entries(plain).every(([key, value]) => Object.hasOwn(fields, key) && keepsKeys(value, fields[key]));
}

export function watchingParse(original: JSON['parse']): JSON['parse'] {
  return function parse(text, reviver) {
    const value: unknown = original(text, reviver);
    const onParse = watched.get(Buffer.isBuffer(text) ? text.toString() : text);
    // What a reviver has renamed or dropped can't be followed, and so counts as parsed out of sight.
    return onParse && (!reviver || keepsKeys(original(text), value)) ? onParse(value) : value;
  };
}

/** Under Jest a test has its own `JSON`, while `fetch` uses the process's. */
const REALMS = [...new Set([JSON, processGlobal.JSON])];

export function patchJsonParse(): (() => void)[] {
  return REALMS.map((json) => patch(json, 'parse', watchingParse));
}
