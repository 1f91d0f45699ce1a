import { posix } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ReadsetError } from '@readset/contract';
import type { SchemaDisk } from '../format';
import { invalidAt } from '../invalid-at';
import { nearestFirst } from '../nearest-first';
import { meaningsOf, simpleNameOf } from './names';
import { type Declaration, readAvroFile } from './read-avro-file';

/** The declarations under one file or folder. */
interface Shelf {
  declarations: Map<string, Declaration[]>;
  /** A broken neighbour matters only if it may hold a name that is needed. */
  broken: { path: string; error: ReadsetError }[];
}

/** The main file and those that define the names that it uses: from `include`, or else from beside it. */
export function gatherAvro(main: string, disk: SchemaDisk): Record<string, string> {
  const locations = [...disk.include, posix.dirname(main)];
  const shelves: Shelf[] = [];

  function search(names: string[]): Declaration | undefined {
    for (const [index, location] of locations.entries()) {
      const shelf = (shelves[index] ??= readShelf(location, disk));
      const candidates = names.map((name) => shelf.declarations.get(name)).find(Boolean);
      if (candidates) return likeliest(candidates, main);
      const suspect = shelf.broken.find(({ path }) => names.some((name) => isNamedAfter(path, name)));
      if (suspect) throw suspect.error;
    }
    return undefined;
  }

  const needed = new Set([readAvroFile(main, disk.read(main))]);
  const known = new Set([...needed].flatMap((file) => [...file.declarations.keys()]));
  for (const file of needed) {
    for (const { name, namespace } of file.references) {
      const names = meaningsOf(name, namespace);
      // A name that is nowhere is left for the parser to report, with its line.
      const found = names.some((meaning) => known.has(meaning)) ? undefined : search(names);
      if (!found) continue;
      needed.add(found.file);
      for (const fullName of found.file.declarations.keys()) known.add(fullName);
    }
  }
  return Object.fromEntries([...needed].map(({ path }) => [path, disk.read(path)]));
}

function readShelf(location: string, disk: SchemaDisk): Shelf {
  const shelf: Shelf = { declarations: new Map(), broken: [] };
  for (const path of disk.list(location, '.avsc')) {
    try {
      for (const [name, declaration] of readAvroFile(path, disk.read(path)).declarations) {
        shelf.declarations.set(name, [...(shelf.declarations.get(name) ?? []), declaration]);
      }
    } catch (error) {
      if (!(error instanceof ReadsetError)) throw error;
      shelf.broken.push({ path, error });
    }
  }
  return shelf;
}

function isNamedAfter(path: string, fullName: string): boolean {
  const letters = (text: string): string => text.toLowerCase().replace(/[-_]/g, '');
  return letters(posix.basename(path)).includes(letters(simpleNameOf(fullName)));
}

/** A type's own file beats one that holds it inline, and a nearer folder a deeper one. A wrong guess could hide a break. */
function likeliest(candidates: Declaration[], main: string): Declaration | undefined {
  const depth = ({ file }: Declaration): number => file.path.split('/').length;
  const order = (a: Declaration, b: Declaration): number =>
    Number(b.isTopLevel) - Number(a.isTopLevel) || nearestFirst(main)(a.file.path, b.file.path) || depth(a) - depth(b);
  const [best, ...others] = candidates.toSorted(order);
  const rival = best && others.find((other) => order(best, other) === 0 && !isDeepStrictEqual(other.node, best.node));
  if (!rival) return best;
  throw invalidAt(
    best.file.placeOf(best.node),
    `${best.fullName} is defined differently here and in ${rival.file.path}. List the file that you mean in \`include\`.`,
  );
}
