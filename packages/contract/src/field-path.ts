import { ReadsetError } from './readset-error';

/** Every element of a list, written `[]`. */
export const EACH_ITEM: unique symbol = Symbol('[]');
/** Every value of a map, written `*`. */
export const EACH_VALUE: unique symbol = Symbol('*');

export type PathStep = string | typeof EACH_ITEM | typeof EACH_VALUE;

const PLAIN_KEY = /^(?!\$$)[^.[\]*"\s]+$/;

/** Paths read `customer.email`, `items[].sku`, `labels.*.text` and `headers["a.b"]`. The whole payload is ``. */
export function childPath(parent: string, step: PathStep): string {
  if (step === EACH_ITEM) return `${parent}[]`;
  if (step !== EACH_VALUE && !PLAIN_KEY.test(step)) return `${parent}[${JSON.stringify(step)}]`;
  const key = step === EACH_VALUE ? '*' : step;
  return parent === '' ? key : `${parent}.${key}`;
}

export function formatPath(steps: readonly PathStep[]): string {
  return steps.reduce(childPath, '');
}

/** Also takes the spellings that people bring from JSONPath: `$.items[*].sku` and `items[0].sku`. */
export function parsePath(path: string): PathStep[] {
  const step =
    /\[(?:\d*|\*)\]|\[("(?:[^"\\\p{Cc}]|[\x7f-\x9f]|\\["\\/bfnrt]|\\u[\da-fA-F]{4})*")\]|(?:^|\.)([^.[\]"]+)/uy;
  const steps: PathStep[] = [];
  step.lastIndex = /^\$(?:\.|\[|$)/.test(path) ? 1 : 0;
  while (step.lastIndex < path.length) {
    const match = step.exec(path);
    if (!match) {
      throw new ReadsetError('usage', `"${path}" is not a field path. Write it like customer.email or items[].sku.`);
    }
    const [, quoted, plain] = match;
    if (quoted !== undefined) steps.push(JSON.parse(quoted) as string);
    else if (plain === undefined) steps.push(EACH_ITEM);
    else steps.push(plain === '*' ? EACH_VALUE : plain);
  }
  return steps;
}

/** Whether `path` is `ancestor` or lies under it. Both are as `formatPath` writes them. */
export function isWithin(path: string, ancestor: string): boolean {
  return ancestor === '' || path === ancestor || path.startsWith(`${ancestor}.`) || path.startsWith(`${ancestor}[`);
}
