import { EACH_ITEM, type Recording } from '@readset/contract';
import type { FieldNode } from '../recording/field-node';
import type { ReadLog } from '../tracking/read-log';
import { NameIndex, type PlacedRead } from './name-index';
import type { Project } from './project';
import { searchScope } from './search-scope';
import { testReads } from './test-reads';
import type { TestSite } from './test-site';

interface Search {
  handed: boolean;
  sources?: string[];
  names?: Set<string>;
  camelCases?: boolean;
}

const indexes = new Map<string, NameIndex>();

function sourceIndex(log: ReadLog, site: TestSite, search: Search): NameIndex {
  const { key, files } = searchScope(log, site, search);
  const { scan } = site.project;
  const index =
    indexes.get(key) ??
    files().reduce((all, file) => all.add(file, scan(file).reads, scan(file).calls), new NameIndex());
  indexes.set(key, index);
  return index;
}

function testIndex(project: Project, file: string, callLines: number[], readLines: number[]): NameIndex {
  const key = `${file}:${callLines.join()}:${readLines.join()}`;
  const index = indexes.get(key) ?? new NameIndex().add(file, testReads(project.scan(file), callLines, readLines));
  indexes.set(key, index);
  return index;
}

/** The first of a name's positions that the test did not run on every object that can reach it. */
function firstUnrun(
  reads: PlacedRead[],
  log: ReadLog,
  project: Project,
  source: NameIndex,
  askedFromAfar: number,
): PlacedRead | undefined {
  let unexplained = askedFromAfar;
  return reads.find(({ file, line, name, indirect, ambiguous, parameterOf }) => {
    if (indirect) return unexplained-- <= 0;
    const asks = log.asks.get(`${file}:${line}:${name}`);
    if (!asks || ambiguous || asks.positions.size < project.readsAt(file, line, name).length) return true;
    return parameterOf !== undefined && asks.parents.size < (source.calls.get(parameterOf) ?? 0);
  });
}

/** Marks the example's fields that untested code names. Under such a field, code that did run may be reused. */
function markUntested(
  node: FieldNode,
  unrun: (name: string) => string | undefined,
  any: (name: string) => string | undefined,
): void {
  const untested = node.maybe?.reason === 'untested-code' && node.read === undefined ? node.maybe : undefined;
  for (const [step, child] of node.children) {
    if (child.ignored || !child.inExample) continue;
    const location = typeof step === 'string' ? (unrun(step) ?? (untested && any(step))) : untested?.location;
    if (location !== undefined && !child.used) child.suspect('untested-code', location);
    if (child.used || step === EACH_ITEM) markUntested(child, unrun, any);
  }
  // Nothing names its fields, so the untested code can only be using it whole.
  if (untested && node.kinds.includes('object') && ![...node.children.values()].some((child) => child.used)) {
    node.suspect('copied', untested.location);
  }
}

/** The names that the source reads on paths that the test did not take. The example's own such fields are marked. */
export function findMentions(log: ReadLog, site: TestSite, search: Search): Recording['mentions'] {
  const { project, file: testFile } = site;
  if (!project.owns(testFile)) return undefined;
  const asks = [...log.asks.values()];
  const source = sourceIndex(log, site, search);
  const readLines = asks.filter(({ file }) => file === testFile).map(({ line }) => line);
  const test = testIndex(project, testFile, site.lines, readLines);
  const readsOf = (name: string): PlacedRead[] => (source.reads.get(name) ?? []).concat(test.reads.get(name) ?? []);

  const fromAfar = new Map<string, number>();
  for (const { file, line, name, parents } of asks) {
    if (project.readsAt(file, line, name).length === 0) fromAfar.set(name, (fromAfar.get(name) ?? 0) + parents.size);
  }
  const unrun = new Map<string, PlacedRead>();
  for (const name of search.names ?? new Set([...source.reads.keys(), ...test.reads.keys()])) {
    const read = firstUnrun(readsOf(name), log, project, source, fromAfar.get(name) ?? 0);
    if (read) unrun.set(name, read);
  }

  if (unrun.size === 0) return undefined;

  const placeOf = (read?: PlacedRead): string | undefined => read && `${project.shown(read.file)}:${read.line}`;
  const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);
  const unrunAt = (name: string): string | undefined =>
    placeOf(unrun.get(name) ?? (search.camelCases ? unrun.get(snakeCase(name)) : undefined));
  markUntested(log.root, unrunAt, (name) => placeOf(readsOf(name)[0]));

  const mentions: NonNullable<Recording['mentions']> = Object.create(null);
  for (const { file, name, line } of unrun.values())
    (mentions[project.shown(file)] ??= Object.create(null))[name] = line;
  return mentions;
}
