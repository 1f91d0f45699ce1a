import { relative } from 'node:path';
import { loadSchema, type Schema } from '@readset/schema';
import type { SchemaFlags } from './options/schema-options';

/** Each file as it is in the folder or at the git ref, or undefined where it is not there. */
export async function earlierSchemas(
  files: string[],
  against: string,
  { type, include = [] }: SchemaFlags,
): Promise<(Schema | undefined)[]> {
  const { readAgainst } = await import('@readset/verifier');
  // An absolute path would lead back to today's file.
  const inProject = (paths: string[]): string[] => paths.map((path) => relative('.', path) || '.');
  return readAgainst(against, process.cwd(), (earlier) => {
    const options = {
      root: earlier.root,
      type,
      include: inProject(include).flatMap((path) => earlier.pathOf(path) ?? []),
    };
    return inProject(files).map((file) => {
      const path = earlier.pathOf(file);
      return path === undefined ? undefined : loadSchema(path, options);
    });
  });
}
