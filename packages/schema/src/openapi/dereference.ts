import type { SchemaFiles } from '../json-schema/files/schema-files';
import type { Spot } from '../json-schema/files/spot';

/** What a path item, parameter, body or response stands for, where it is written as a `$ref`. */
export function dereference(start: Spot, files: SchemaFiles): Spot {
  const passed = new Set<Spot>();
  let spot = start;
  for (let reference = spot.text('$ref'); reference !== undefined; reference = spot.text('$ref')) {
    if (passed.has(spot)) spot.refuse(`the reference "${reference}" leads back to itself`);
    passed.add(spot);
    spot = files.resolve(spot.get('$ref') ?? spot, reference);
  }
  return spot;
}
