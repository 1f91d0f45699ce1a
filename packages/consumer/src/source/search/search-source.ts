import { EACH_ITEM, type Recording } from '@readset/contract';
import { memoize } from '../../memoize';
import type { FieldNode } from '../../recording/field-node';
import type { ReadLog } from '../../tracking/read-log';
import { pathWords } from '../path-words';
import type { TestSite } from '../test-site';
import { markReach, nodeAt } from './mark-reach';
import { type Reach, reachOf } from './reach-of';
import { searchScope } from './search-scope';

interface Search {
  handed: boolean;
  /** The path of the request that the payload answers. */
  path?: string;
  sources?: string[];
  loggers?: string[];
  /** The only names that the decoder can yield. */
  names?: Set<string>;
}

/** Tests in a loop differ in their examples, but seldom in what their code does. */
const reaches = new Map<string, (everywhere: boolean) => Reach>();

/** Whether the test saw the consumer's code give the payload, or a part, back to it, as it would to any other caller. */
function comesBack(log: ReadLog, { project, file }: TestSite, handed: boolean): boolean {
  // Either the test is its own handler, or it loads one by a computed path and nothing shows which.
  if (handed) return project.importsOf(file).length === 0 && log.files.size === 0;
  const asks = [...log.asks.values()];
  const isUnopened = (node: FieldNode): boolean => [...node.children.values()].every(({ read }) => read === undefined);
  return (
    log.returned || asks.length === 0 || asks.some((ask) => ask.file === file) || [...log.awaited].some(isUnopened)
  );
}

/** Whether a caller that gets this part could read a field that is not yet accounted for. */
function hasFields(node: FieldNode | undefined): boolean {
  return node?.whole === false && (node.kinds.includes('object') || hasFields(node.find(EACH_ITEM)));
}

function reachesOf(
  log: ReadLog,
  site: TestSite,
  { handed, sources, loggers = [], path }: Search,
): (everywhere: boolean) => Reach {
  const arrival = { handed, loggers, words: path === undefined ? [] : pathWords(path) };
  const files = [...log.files];
  const key = JSON.stringify([site.file, site.lines, files, sources, arrival]) + log.trace;
  let reachIn = reaches.get(key);
  if (!reachIn) {
    // A copy, since the log goes on to gather what is read after the test.
    const asks = [...log.asks.values()].map((ask) => ({
      ...ask,
      parents: new Set(ask.parents),
      positions: new Set(ask.positions),
    }));
    reachIn = memoize((everywhere: boolean) =>
      reachOf(asks, site, searchScope(files, site, everywhere, sources), arrival),
    );
    reaches.set(key, reachIn);
  }
  return reachIn;
}

function reachFor(log: ReadLog, site: TestSite, search: Search): Reach {
  const reachIn = reachesOf(log, site, search);
  const isReturned = (): boolean => reachIn(false).returned.some((part) => hasFields(nodeAt(log.root, part)));
  return reachIn(!search.sources && (comesBack(log, site, search.handed) || isReturned()));
}

/** Marks what the source reads or copies on paths that the test did not take. Returns the names that it can't place. */
export function searchSource(log: ReadLog, site: TestSite, search: Search): Recording['mentions'] {
  if (!site.project.owns(site.file)) return undefined;
  const names = markReach(log.root, reachFor(log, site, search), search.names);
  if (names.size === 0) return undefined;
  const mentions: NonNullable<Recording['mentions']> = Object.create(null);
  for (const [name, { file, line }] of names) (mentions[file] ??= Object.create(null))[name] = line;
  return mentions;
}
