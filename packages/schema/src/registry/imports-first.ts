import type { RegistryFile } from './registry-form';

/** The main file and those that it draws on, each after its imports. Undefined when some refer to each other. */
export function importsFirst(main: string, fileAt: (path: string) => RegistryFile): RegistryFile[] | undefined {
  const ordered = new Map<string, RegistryFile>();
  const started = new Set<string>();
  function add(path: string): boolean {
    if (started.has(path)) return ordered.has(path);
    started.add(path);
    const file = fileAt(path);
    const imports = [...new Map(file.imports.map((each) => [each.name, each])).values()];
    if (!imports.every((each) => add(each.path))) return false;
    ordered.set(path, { ...file, imports });
    return true;
  }
  return add(main) ? [...ordered.values()] : undefined;
}
