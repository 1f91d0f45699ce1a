import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { ReadsetError } from '@readset/contract';
import type { Project } from '../project';
import { isTestFile, sourceFiles } from '../source-files';
import type { TestSite } from '../test-site';
import { Program } from './program';
import { ProgramIndex } from './program-index';

export interface Scope {
  id: number;
  /** The files into which the payload is followed. */
  program: Program;
  /** Those of them in which any name in a reading position counts. */
  searched: Set<string>;
}

const scopes = new Map<string, Scope>();
const indexes = new Map<string, ProgramIndex>();

function programOf(files: string[], project: Project): Program {
  const sorted = files.toSorted();
  const key = sorted.join('\0');
  let index = indexes.get(key);
  if (!index) indexes.set(key, (index = new ProgramIndex(sorted, project.scan)));
  return new Program(files, index, project);
}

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

/** The files in which a read that no test ran may stand. `running` were running when the payload was read. */
export function searchScope(running: string[], site: TestSite, everywhere: boolean, sources?: string[]): Scope {
  const { project, file: testFile } = site;
  const readers = [...new Set(running)].filter((file) => file !== testFile).sort();
  const key = JSON.stringify([testFile, readers, everywhere, sources]);
  let scope = scopes.get(key);
  if (!scope) {
    const imported = sources ? [] : withImports(project.importsOf(testFile), project);
    const near = (): string[] =>
      readers.length > 0 ? withImports(readers, project) : imported.filter((file) => !isTestFile(project.shown(file)));
    const chosen = sources ? [...readers, ...sources.flatMap((source) => filesNamed(source, project))] : near();
    const searched = new Set([...chosen, ...(everywhere ? project.allSource() : []), testFile]);
    const program = programOf([...new Set([...searched, ...imported])], project);
    scopes.set(key, (scope = { id: scopes.size, searched, program }));
  }
  return scope;
}
