import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { ReadsetError } from '@readset/contract';
import { keywordHolders } from './keyword-holders';
import { readDocument } from '../../documents/read-document';
import { Spot } from './spot';

/** The files of one schema or API, and what the references in them point to. Nothing is ever fetched. */
export class SchemaFiles {
  private readonly roots = new Map<string, Spot>();
  private readonly identified = new Map<string, Spot>();
  private readonly indexed = new Set<string>();

  constructor(readonly texts: Map<string, string>) {}

  root(file: string): Spot {
    const text = this.texts.get(file);
    if (text === undefined) throw new ReadsetError('bad-input', `${file}: it is not among the schema's files.`);
    const root = this.roots.get(file) ?? new Spot(readDocument(text, file), { file, line: 1 });
    this.roots.set(file, root);
    return root;
  }

  /** What `reference`, written at `from`, points to. */
  resolve(from: Spot, reference: string): Spot {
    const remedy = reference.startsWith('#')
      ? 'check its spelling'
      : 'URLs are never fetched, so keep the file beside this one or name its folder under `include`';
    return this.find(from, reference) ?? from.refuse(`the reference "${reference}" leads nowhere; ${remedy}`);
  }

  find(from: Spot, reference: string): Spot | undefined {
    const [address = '', encoded = ''] = reference.split('#');
    const fragment = unescape(encoded);
    const resource = address === '' ? resourceOf(from) : this.resourceAt(from, address);
    if (!resource || fragment === '') return resource;
    if (!fragment.startsWith('/')) return this.byId(`${baseOf(resource)}#${fragment}`);
    // Generators give inner schemas an `$id`, and still mean the whole file by `#/`.
    return this.follow(resource, fragment) ?? this.follow(this.root(resource.place.file), fragment);
  }

  resourceAt(from: Spot, address: string): Spot | undefined {
    const beside = posix.join(posix.dirname(from.place.file), unescape(address));
    const identified = this.byId(absolute(address, baseOf(from)));
    if (identified) return identified;
    const ending = `/${posix.normalize(unescape(address))}`;
    const file =
      [beside, address].find((path) => this.texts.has(path)) ??
      [...this.texts.keys()].find((path) => `/${path}`.endsWith(ending) && path !== from.place.file);
    return file === undefined ? undefined : this.root(file);
  }

  /** A pointer may pass through a section that is kept in a file of its own, as in `schemas: { $ref: index.yaml }`. */
  private follow(start: Spot, pointer: string): Spot | undefined {
    const step = (spot: Spot | undefined, escaped: string): Spot | undefined => {
      const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
      const file = spot?.text('$ref');
      return (
        spot?.get(key) ?? (spot && file && !file.includes('#') ? this.resourceAt(spot, file)?.get(key) : undefined)
      );
    };
    return pointer.split('/').slice(1).reduce(step, start);
  }

  private byId(uri: string): Spot | undefined {
    if (this.indexed.size < this.texts.size) for (const file of this.texts.keys()) this.index(file);
    return this.identified.get(uri);
  }

  private index(file: string): void {
    if (this.indexed.has(file)) return;
    this.indexed.add(file);
    for (const spot of keywordHolders(this.root(file))) {
      const [address, legacyAnchor] = idOf(spot).split('#');
      const anchors = [legacyAnchor, spot.text('$anchor'), spot.text('$dynamicAnchor')].filter(Boolean);
      for (const suffix of [...(address ? [''] : []), ...anchors.map((anchor) => `#${anchor}`)]) {
        const uri = baseOf(spot) + suffix;
        if (!this.identified.has(uri)) this.identified.set(uri, spot);
      }
    }
  }
}

function idOf(spot: Spot): string {
  return spot.text('$id') ?? spot.text('id') ?? '';
}

function resourceOf(spot: Spot): Spot {
  return !spot.parent || /^[^#]/.test(idOf(spot)) ? spot : resourceOf(spot.parent);
}

function baseOf(spot: Spot): string {
  const resource = resourceOf(spot);
  const outer = resource.parent ? baseOf(resource.parent) : absolute(resource.place.file, 'file:///');
  return absolute(idOf(resource).replace(/#.*/s, ''), outer);
}

function absolute(address: string, base: string): string {
  return URL.canParse(address, base) ? new URL(address, base).href : address || base;
}
