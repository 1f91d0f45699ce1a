import { isAbsolute } from 'node:path';
import { runningTestFile } from '../files/runner';
import { isReadsetFile } from '../is-readset-file';
import type { Trap } from '../tracking/access-site';
import { captureStack } from '../tracking/capture-stack';
import { Project } from './project';
import { isTestFile } from './source-files';

/** Where `executeTest` was called. */
export interface TestSite {
  project: Project;
  file: string;
  /** The lines of the test's file that led to the call, innermost first. */
  lines: number[];
  location: string;
  /** The test's full title, where the source spells it out. */
  title?: string;
}

export function testSite(executeTest: Trap): TestSite {
  const stack = captureStack(executeTest, 12).filter(({ file }) => isAbsolute(file) && !isReadsetFile(file));
  const caller = stack[0]?.file ?? process.argv[1] ?? process.cwd();
  const own = stack.map(({ file }) => file).filter(Project.around(caller).owns);
  const file =
    runningTestFile() ?? own.findLast((path) => isTestFile(path.replaceAll('\\', '/'))) ?? own.at(-1) ?? caller;
  const project = Project.around(file);
  const lines = stack.filter((frame) => frame.file === file).map(({ line }) => line);
  const outermost = lines.at(-1) ?? 0;
  const test = project.owns(file)
    ? project
        .scan(file)
        .units.find(({ title, from, to }) => title !== undefined && from <= outermost && outermost <= to)
    : undefined;
  return { project, file, lines, location: `${project.shown(file)}:${lines[0] ?? 1}`, title: test?.title };
}
