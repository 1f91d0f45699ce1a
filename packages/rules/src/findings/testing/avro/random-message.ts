import type { Dice } from './dice';

const VALUES = {
  null: [null],
  boolean: [true, false],
  int: [1, -3, 2 ** 24 + 1, -(2 ** 31)],
  long: [2, -5, 2 ** 31, 2 ** 50 + 1],
  float: [0.5, 3, -(2 ** 100)],
  double: [0.1, 4, 1e300],
  string: ['text', 'é', '', 'W'],
  bytes: [Buffer.from('raw'), Buffer.from([255, 0]), Buffer.alloc(0)],
};

/** A value of an avsc type whose unions are all wrapped. A recursive union has null first, which ends it. */
export function randomMessage(type, pick: Dice, depth = 0): unknown {
  const inner = (child) => randomMessage(child, pick, depth + 1);
  switch (type.typeName) {
    case 'record':
      return Object.fromEntries(type.fields.map((field) => [field.name, inner(field.type)]));
    case 'union:wrapped': {
      const branch = depth > 6 ? type.types[0] : pick(type.types);
      return branch.typeName === 'null' ? null : { [branch.branchName]: inner(branch) };
    }
    case 'array':
      return Array.from({ length: pick([1, 2, 0]) }, () => inner(type.itemsType));
    case 'map':
      return { key: inner(type.valuesType) };
    case 'enum':
      return pick(type.symbols);
    case 'fixed':
      return Buffer.alloc(type.size, pick([1, 200]));
    default:
      return pick(VALUES[type.typeName]);
  }
}
