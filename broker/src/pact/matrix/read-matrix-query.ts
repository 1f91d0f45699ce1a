import * as v from 'valibot';
import { validated } from '../../server/validated';

const name = v.optional(v.pipe(v.string(), v.nonEmpty('it is empty')));
const flag = v.pipe(
  v.optional(v.picklist(['true', 'false']), 'false'),
  v.transform((text) => text === 'true'),
);
const unused = v.optional(v.string());

const VersionSelectorShape = v.strictObject({
  pacticipant: v.string(),
  version: name,
  branch: name,
  tag: name,
  environment: name,
  mainBranch: flag,
  latest: flag,
});

/** Strict, since a misspelt parameter would get the answer to another question. */
const MatrixQueryShape = v.strictObject({
  q: v.pipe(v.array(VersionSelectorShape), v.nonEmpty('name a pacticipant, as in --pacticipant NAME')),
  ignore: v.array(VersionSelectorShape),
  environment: name,
  tag: name,
  mainBranch: flag,
  latest: flag,
  // These choose rows to show, and a verdict rests on all of them.
  latestby: unused,
  limit: unused,
  'success[]': unused,
});

export type VersionSelector = v.InferOutput<typeof VersionSelectorShape>;
export type MatrixQuery = v.InferOutput<typeof MatrixQueryShape>;

/** In `q[][pacticipant]=a&q[][version]=1&q[][pacticipant]=b`, a key that comes again begins the next selector. */
export function readMatrixQuery(parameters: URLSearchParams): MatrixQuery {
  const lists = { q: [] as Map<string, string>[], ignore: [] as Map<string, string>[] };
  const options: [string, string][] = [];
  for (const [parameter, value] of parameters) {
    const [, list, key] = /^(q|ignore)\[\]\[?(\w+)\]?$/.exec(parameter) ?? [];
    if (!key) {
      options.push([parameter, value]);
      continue;
    }
    const selectors = lists[list as keyof typeof lists];
    if (selectors.at(-1)?.has(key) !== false) selectors.push(new Map());
    selectors.at(-1)?.set(key, value);
  }
  const [q, ignore] = [lists.q, lists.ignore].map((selectors) => selectors.map((each) => Object.fromEntries(each)));
  return validated(MatrixQueryShape, { q, ignore, ...Object.fromEntries(options) });
}
