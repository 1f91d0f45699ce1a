import { childPath, EACH_ITEM, type Json } from '@readset/contract';
import type { ErrorObject } from 'ajv';
import type { Place } from '../model';

export interface Violation {
  path: string;
  /** Completes a sentence about the value at `path`, such as "is required". */
  problem: string;
  isMissing: boolean;
  place?: Place;
}

interface Params {
  inner?: ErrorObject[];
  place?: Place;
  missingProperty?: string;
  additionalProperty?: string;
  unevaluatedProperty?: string;
}

/** They only sum up the errors listed before them. */
const SUMMARIES = new Set(['anyOf', 'oneOf', 'if', 'type', 'propertyNames']);

/** The validator's errors by field path, one for each path. */
export function violationsOf(errors: ErrorObject[], value: Json): Violation[] {
  const found = new Map<string, Violation>();
  const visited = new Set<ErrorObject[]>();

  function collect(level: ErrorObject[], holder: Json, path: string): void {
    if (visited.has(level)) return;
    visited.add(level);
    const causes = level.filter(({ keyword }) => !SUMMARIES.has(keyword));
    // That a faulty object is not null either, or some other branch of a union, is no news.
    const isUnion = level.some(({ keyword }) => keyword === 'anyOf' || keyword === 'oneOf');
    const telling = causes.filter(({ keyword }) => !isUnion || keyword !== 'own');
    for (const error of [telling, causes].find(({ length }) => length > 0) ?? level) {
      const { inner, place, missingProperty, additionalProperty, unevaluatedProperty } = error.params as Params;
      const key = error.instancePath.slice(1).replaceAll('~1', '/').replaceAll('~0', '~');
      const isMember = error.instancePath !== '';
      const at = isMember ? childPath(path, Array.isArray(holder) ? EACH_ITEM : key) : path;
      if (inner) {
        collect(inner, isMember ? (Reflect.get(holder as object, key) as Json) : holder, at);
        continue;
      }
      const named = missingProperty ?? additionalProperty ?? unevaluatedProperty;
      const isMissing = missingProperty !== undefined;
      const isRefused = named !== undefined || error.keyword === 'false schema';
      const problem = isMissing ? 'is required' : isRefused ? 'is not allowed' : (error.message ?? 'is invalid');
      const violation = { path: named === undefined ? at : childPath(at, named), problem, isMissing, place };
      if (!found.has(violation.path)) found.set(violation.path, violation);
    }
  }

  collect(errors, value, '');
  return [...found.values()];
}
