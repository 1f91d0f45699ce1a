import type { Project } from './project';

/** Whether the option `loggers` means this function: by its name, its package or its path. */
export function isNamedLogger(code: { file: string; name: string }, logger: string, project: Project): boolean {
  const path = project.shown(code.file);
  const given = logger.replace(/^\.\/|\/$/g, '');
  return (
    `.${code.name}`.endsWith(`.${logger}`) ||
    path.includes(`node_modules/${logger}/`) ||
    path === given ||
    path.startsWith(`${given}/`) ||
    path.startsWith(`${given}.`)
  );
}
