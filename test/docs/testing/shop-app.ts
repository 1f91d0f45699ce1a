import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { type TempProject, tempProject } from '../../testing/temp-project';
import { ROOT } from './manual';

/** One of the shop's applications, with these files in place of its tests. */
export function shopApp(name: string, files: Parameters<typeof tempProject>[0] = {}): TempProject {
  const project = tempProject();
  const filter = (path: string) => !/(node_modules|contracts|package\.json|\.test\.ts)$/.test(path);
  cpSync(join(ROOT, 'examples/shop', name), project.dir, { recursive: true, filter });
  project.write({ 'package.json': {}, ...files });
  return project;
}
