import { isAbsolute } from 'node:path';
import { runningTestFile } from '../files/runner';
import { isReadsetFile } from '../is-readset-file';
import { memoize } from '../memoize';
import type { Trap } from '../tracking/access-site';
import { captureStack, type Frame } from '../tracking/capture-stack';
import type { FileScan } from './file-scan';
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

const isCallers = memoize(({ file }: Frame) => isAbsolute(file) && !isReadsetFile(file));

const testAt = memoize((scan: FileScan) =>
  memoize(
    (line: number) =>
      scan.units.find(({ title, from, to }) => title !== undefined && from <= line && line <= to) ?? null,
  ),
);

function testFileOn(stack: Frame[]): string {
  const caller = stack[0]?.file ?? process.argv[1] ?? process.cwd();
  const own = stack.map(({ file }) => file).filter(Project.around(caller).owns);
  return own.findLast((path) => isTestFile(path.replaceAll('\\', '/'))) ?? own.at(-1) ?? caller;
}

export function testSite(executeTest: Trap): TestSite {
  const stack = captureStack(executeTest, 12).filter(isCallers);
  const file = runningTestFile() ?? testFileOn(stack);
  const project = Project.around(file);
  const lines = stack.filter((frame) => frame.file === file).map(({ line }) => line);
  const test = project.owns(file) ? testAt(project.scan(file))(lines.at(-1) ?? 0) : undefined;
  return { project, file, lines, location: `${project.shown(file)}:${lines[0] ?? 1}`, title: test?.title };
}
