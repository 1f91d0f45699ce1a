import type { SchemaSource } from '@readset/contract';
import { SchemaFiles } from './files/schema-files';
import type { Spot } from './files/spot';
import { SchemaNode } from './schema-node';

/** The schemas in the files of one source. */
export class SchemaGraph {
  readonly files: SchemaFiles;
  readonly main: Spot;
  private readonly nodes = new Map<Spot, SchemaNode>();

  constructor(source: SchemaSource) {
    this.files = new SchemaFiles(new Map(Object.entries(source.files)));
    this.main = this.files.root(source.main);
  }

  /** Only OpenAPI gives `discriminator` a meaning. */
  get isApi(): boolean {
    return this.main.get('openapi') !== undefined;
  }

  nodeAt(spot: Spot): SchemaNode {
    const node = this.nodes.get(spot) ?? new SchemaNode(spot, this);
    this.nodes.set(spot, node);
    return node;
  }

  referencedBy(spot: Spot): SchemaNode[] {
    return ['$ref', '$dynamicRef', '$recursiveRef'].flatMap((keyword) => {
      const written = spot.get(keyword);
      if (!written) return [];
      const reference = spot.text(keyword) ?? written.refuse(`\`${keyword}\` must be a string; in YAML, quote it`);
      // The drafts' own schemas describe schemas, which are as good as any value here.
      if (/^https?:\/\/json-schema\.org\//.test(reference) && !this.files.find(written, reference)) return [];
      const target = this.files.resolve(written, reference);
      return this.nodeAt(keyword === '$ref' ? target : this.outermost(target, reference));
    });
  }

  /** A dynamic reference yields to an anchor of the same name in the main file, where validation starts. */
  private outermost(target: Spot, reference: string): Spot {
    if (target.isTrue('$recursiveAnchor') && this.main.isTrue('$recursiveAnchor')) return this.main;
    const anchor = target.text('$dynamicAnchor');
    if (anchor === undefined || !reference.endsWith(`#${anchor}`)) return target;
    const outer = this.files.find(this.main, `#${anchor}`);
    return outer?.text('$dynamicAnchor') === anchor ? outer : target;
  }
}
