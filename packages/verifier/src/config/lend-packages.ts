import { existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from 'node:fs';
import { dirname, join, relative, sep } from 'node:path';

/**
 * Links the packages that are installed in a repository, at the folder `project` and above it, into an earlier copy of
 * it. One that `changes` names was another version then, and is left out: today's would hide what is new in it.
 */
export function lendPackages(repository: string, copy: string, project: string, changes: string): void {
  const changed = new Set(changes.match(/@[\w.-]+\/[\w.-]+|[\w.-]+/g));
  const folders = project.split('/');
  for (const depth of folders.keys()) {
    const modules = join(...folders.slice(0, depth), 'node_modules');
    if (existsSync(join(copy, modules))) continue;
    for (const name of packagesIn(join(repository, modules))) {
      const installed = realpathSync(join(repository, modules, name));
      const steps = relative(repository, installed).split(sep);
      // A package of the repository's own workspace is in the copy, as it was.
      const isOwn = steps[0] !== '..' && !steps.includes('node_modules');
      if (!isOwn && changed.has(name)) continue;
      const link = join(copy, modules, name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(isOwn ? join(copy, ...steps) : installed, link, 'junction');
    }
  }
}

function packagesIn(modules: string): string[] {
  return (existsSync(modules) ? readdirSync(modules) : [])
    .flatMap((name) => (name.startsWith('@') ? readdirSync(join(modules, name)).map((own) => `${name}/${own}`) : name))
    .filter((name) => !name.startsWith('.') && existsSync(join(modules, name)));
}
