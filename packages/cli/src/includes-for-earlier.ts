import { dirname, join, relative, sep } from 'node:path';

/**
 * With `check v1/order.proto v2/order.proto --include v2`, the earlier version must find its imports under v1, or a
 * change to one of them would be compared with itself. So each folder that holds the new file gets a counterpart, if
 * that lies beside the folder or in the project.
 */
export function includesForEarlier(earlier: string, candidate: string, include: string[]): string[] {
  const counterparts = include.flatMap((folder) => {
    const counterpart = join(dirname(earlier), relative(dirname(candidate), folder));
    const isNear = holds('.', counterpart) || relative(dirname(folder), dirname(counterpart)) === '';
    return holds(folder, dirname(candidate)) && isNear ? counterpart : [];
  });
  return [...new Set([...counterparts, ...include])];
}

function holds(folder: string, path: string): boolean {
  return relative(folder, path).split(sep)[0] !== '..';
}
