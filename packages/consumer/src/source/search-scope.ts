import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ReadsetError } from '@readset/contract';
import type { FieldNode } from '../recording/field-node';
import type { ReadLog } from '../tracking/read-log';
import type { Project } from './project';
import { sourceFiles } from './source-files';
import type { TestSite } from './test-site';

function withImports(files: string[], project: Project): string[] {
  const found = new Set(files);
  for (const file of found) for (const imported of project.importsOf(file)) found.add(imported);
  return [...found].sort();
}

function filesNamed(source: string, project: Project): string[] {
  const path = resolve(project.root, source);
  if (existsSync(path)) return statSync(path).isDirectory() ? sourceFiles(path, false) : [path];
  const { base, isGlob } = picomatch().scan(source);
  const folder = resolve(project.root, base);
  const matches = picomatch()(project.shown(path));
  const files =
    isGlob && existsSync(folder) ? sourceFiles(folder, false).filter((file) => matches(project.shown(file))) : [];
  if (files.length > 0) return files;
  throw new ReadsetError(
    'usage',
    `The option \`sources\` names "${source}", which matches no file in ${project.root}.`,
  );
}

function picomatch(): typeof import('picomatch') {
  return require('picomatch') as typeof import('picomatch');
}

/** Whether the consumer's code gave the payload, or a part, back to the test, as it would to any other caller. */
function comesBack(log: ReadLog, { project, file }: TestSite, handed: boolean): boolean {
  const asks = [...log.asks.values()];
  // Either the test is its own handler, or it loads one by a computed path and nothing shows which.
  if (handed && project.importsOf(file).length === 0) return log.files.size === 0;
  const isHanded = (line: number, name: string): boolean =>
    handed && project.readsAt(file, line, name).some((read) => read.handed);
  if (asks.some((ask) => ask.file === file && !isHanded(ask.line, ask.name))) return true;
  const isUnopened = (node: FieldNode): boolean => [...node.children.values()].every(({ read }) => read === undefined);
  return !handed && (log.returned || asks.length === 0 || [...log.awaited].some(isUnopened));
}

/**
 * The files, beside the test's own, in which a read that no test ran may stand. `key` is the same for the same files,
 * so that they are found and indexed once.
 */
export function searchScope(
  log: ReadLog,
  site: TestSite,
  { handed, sources }: { handed: boolean; sources?: string[] },
): { key: string; files: () => string[] } {
  const { project, file: testFile } = site;
  const running = [...log.files].filter((file) => file !== testFile).sort();
  const everywhere = !sources && comesBack(log, site, handed);
  const files = (): string[] => {
    if (sources) return [...new Set([...running, ...sources.flatMap((source) => filesNamed(source, project))])];
    const near = withImports(running.length > 0 ? running : project.importsOf(testFile), project);
    return everywhere ? [...new Set([...near, ...project.allSource()])] : near;
  };
  return {
    key: JSON.stringify([testFile, running, everywhere, sources]),
    files: () => files().filter((file) => file !== testFile),
  };
}
