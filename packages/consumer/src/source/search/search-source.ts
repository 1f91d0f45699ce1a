import { EACH_ITEM, type Recording } from '@readset/contract';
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
const reaches = new Map<string, Reach>();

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

function reachFor(root: FieldNode, log: ReadLog, site: TestSite, search: Search): Reach {
  const { handed, sources, loggers = [], path } = search;
  const isUnseen = root !== log.root;
  const arrival = { handed, loggers, isUnseen, words: path === undefined ? [] : pathWords(path) };
  // What the code asked of an error's body says nothing of the body that it didn't get.
  const running = isUnseen ? [] : [...log.files];
  const reachIn = (everywhere: boolean, readers = running): Reach => {
    const scope = searchScope(readers, site, everywhere, sources);
    const key = JSON.stringify([scope.id, site.lines, arrival]) + (isUnseen ? '' : log.trace);
    let reach = reaches.get(key);
    if (!reach) reaches.set(key, (reach = reachOf(isUnseen ? [] : [...log.asks.values()], site, scope, arrival)));
    return reach;
  };
  if (sources) return reachIn(false);
  if ((isUnseen && !handed) || comesBack(log, site, handed)) return reachIn(true);

  const near = reachIn(false);
  if (near.returned.some((part) => hasFields(nodeAt(root, part)))) return reachIn(true);
  const keepers = near.kept.filter(({ part }) => hasFields(nodeAt(root, part))).map(({ file }) => file);
  return keepers.length === 0 ? near : reachIn(false, [...running, ...keepers.flatMap(site.project.usersOf)]);
}

/**
 * Marks what the source reads or copies on paths that the test did not take. `root` is the log's own, or else stands
 * for a payload that the test did not show. Returns the names that it can't place.
 */
export function searchSource(root: FieldNode, log: ReadLog, site: TestSite, search: Search): Recording['mentions'] {
  if (!site.project.owns(site.file)) return undefined;
  const names = markReach(root, reachFor(root, log, site, search), search.names);
  if (names.size === 0) return undefined;
  const mentions: NonNullable<Recording['mentions']> = Object.create(null);
  for (const [name, { file, line }] of names) (mentions[file] ??= Object.create(null))[name] = line;
  return mentions;
}
