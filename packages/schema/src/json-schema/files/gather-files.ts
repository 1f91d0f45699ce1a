import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import type { SchemaDisk } from '../../format';
import { DATA, keywordHolders } from './keyword-holders';
import { SchemaFiles } from './schema-files';
import type { Spot } from './spot';

const ENDINGS = ['.json', '.yaml', '.yml'];
const MAY_NAME_A_FILE = /\$ref(?!["']?\s*:\s*["']#)|mapping/;

/** The main file and every file that it refers to. A reference that leads nowhere is reported when it is followed. */
export function gatherFiles(main: string, disk: SchemaDisk): Record<string, string> {
  const texts = new Map([[main, disk.read(main)]]);
  const files = new SchemaFiles(texts);
  const sought = new Set<string>();

  /** By its path, from the referring file or an included folder; else by the `$id` that it declares. */
  function seek(from: Spot, address: string): void {
    const folder = posix.dirname(from.place.file);
    const path = unescape(address);
    const atPath = [folder, ...disk.include].map((root) => posix.join(root, path)).find((file) => disk.isFile(file));
    if (atPath !== undefined) return void texts.set(atPath, disk.read(atPath));
    if (files.resourceAt(from, address)) return;
    const name = posix.basename(address);
    for (const root of [...disk.include, folder, posix.dirname(main)]) {
      const listed = ENDINGS.flatMap((ending) => disk.list(root, ending)).filter((file) => !texts.has(file));
      const closeness = (file: string): number => Number(posix.basename(file) === name) - file.split('/').length / 100;
      const found = listed.sort((a, b) => closeness(b) - closeness(a)).find((file) => holds(file, from, address, name));
      if (found !== undefined) return void texts.set(found, disk.read(found));
    }
  }

  function holds(file: string, from: Spot, address: string, name: string): boolean {
    if (disk.include.includes(file) && posix.basename(file) === name) return true;
    const text = disk.read(file);
    const ids = text.match(/\bid["']?\s*:\s*\S+/g) ?? [];
    if (!ids.some((id) => id.includes(name))) return false;
    return new SchemaFiles(new Map([[file, text]])).resourceAt(from, address) !== undefined;
  }

  for (const [file, text] of texts) {
    const holders = new Set(MAY_NAME_A_FILE.test(text) ? keywordHolders(files.root(file)) : []);
    for (const spot of holders) {
      const mapped = spot.get('discriminator')?.get('mapping')?.members() ?? [];
      for (const reference of [spot.text('$ref') ?? [], mapped.map(({ value }) => value).filter(isFileName)].flat()) {
        const [address, fragment] = reference.split('#');
        const key = `${spot.place.file} ${address}`;
        if (address && !sought.has(key)) seek(spot, address);
        sought.add(key);
        // What a pointer leads to is a schema, even under a key such as `x-shared` that is otherwise passed over.
        const target = fragment?.split('/').some((step) => DATA.test(step)) && files.find(spot, reference);
        if (target && !holders.has(target)) for (const inner of keywordHolders(target)) holders.add(inner);
      }
    }
  }
  return Object.fromEntries(texts);
}

function isFileName(value: unknown): value is string {
  return typeof value === 'string' && /\.(json|ya?ml)(#|$)/i.test(value);
}
