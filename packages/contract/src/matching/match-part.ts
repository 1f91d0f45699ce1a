import type { Body } from '../consumer-contract';
import type { Json } from '../json';
import { isWrittenIn } from '../pact/body';
import type { Expectation } from '../recording';
import { compareJson } from './compare-json';
import type { Difference } from './difference';
import { RuleCursor } from './rule-cursor';

/** Compares the value that lies at `path` in the body `whole` with an expectation of its own. */
export function matchPart({ body, rules }: Expectation, value: Json, path: string, whole: Body): Difference[] {
  const isWrittenAs = isWrittenIn.bind(undefined, whole);
  return compareJson(body, value, RuleCursor.at(rules), { part: 'body', isWrittenAs }, path);
}
