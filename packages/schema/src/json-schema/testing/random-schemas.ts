import fc from 'fast-check';

const NAMES = ['a', 'b', 'xa'];
const TYPES = ['null', 'boolean', 'integer', 'number', 'string', 'array', 'object'];
const scalar = fc.constantFrom(
  null,
  true,
  false,
  -1,
  0,
  1,
  2,
  3,
  4,
  6,
  0.5,
  1.5,
  '',
  'a',
  'b',
  'ab',
  'xa',
  'A1',
  'abc',
);
const small = fc.nat(3);
const pattern = fc.constantFrom('^a', 'b$', '^[a-z]+$', '^x', '\\d', '^.?$');

export const randomValue = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 2 },
    scalar,
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...NAMES, 'c', 'xb'), tie('value'), { maxKeys: 3, noNullPrototype: true }),
  ),
})).value;

function keywords(depth) {
  const one = (name, value) => value.map((drawn) => ({ [name]: drawn }));
  const plain = [
    one('type', fc.constantFrom(...TYPES)),
    one('type', fc.subarray(TYPES, { minLength: 1, maxLength: 3 })),
    one('enum', fc.uniqueArray(scalar, { minLength: 1, maxLength: 3 })),
    one('const', randomValue),
    one('multipleOf', fc.constantFrom(0.5, 2, 3)),
    one('pattern', pattern),
    one('required', fc.subarray(NAMES, { maxLength: 2 })),
    fc.constant({ uniqueItems: true }),
    fc.constant({ dependentRequired: { a: ['b'] } }),
    fc.constant({ additionalProperties: false }),
    fc
      .subarray(['a', 'b', 1], { minLength: 1 })
      .map((tags) => ({ required: ['a'], properties: { a: { enum: tags } } })),
    fc
      .tuple(fc.constantFrom('minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum'), small)
      .map((entry) => Object.fromEntries([entry])),
    fc
      .tuple(fc.constantFrom('min', 'max'), fc.constantFrom('Length', 'Items', 'Properties'), small)
      .map(([end, of, size]) => ({ [end + of]: size })),
  ];
  if (depth === 0) return fc.oneof(...plain);
  const inner = schema(depth - 1);
  const member = fc.oneof({ weight: 5, arbitrary: inner }, fc.constant({ $ref: '#' }));
  const several = fc.array(inner, { minLength: 1, maxLength: 3 });
  return fc.oneof(
    ...plain,
    {
      weight: 3,
      arbitrary: one('properties', fc.dictionary(fc.constantFrom(...NAMES), member, { noNullPrototype: true })),
    },
    one('patternProperties', fc.dictionary(pattern, inner, { maxKeys: 2, noNullPrototype: true })),
    ...['additionalProperties', 'items'].map((name) => one(name, member)),
    ...['not', 'propertyNames'].map((name) => one(name, inner)),
    ...['allOf', 'anyOf', 'oneOf', 'prefixItems'].map((name) => one(name, several)),
    // ajv lets an empty array pass `contains` where `prefixItems` stands beside it.
    inner.map((contains) => ({ allOf: [{ contains }] })),
    fc
      .tuple(inner, inner, inner)
      .map((parts) => Object.fromEntries(['if', 'then', 'else'].map((key, at) => [key, parts[at]]))),
  );
}

function schema(depth) {
  return fc.array(keywords(depth), { maxLength: 3 }).map((parts) => Object.assign({}, ...parts));
}

/** Two schemas that share some of their keywords. */
export const randomPair = fc
  .tuple(schema(2), schema(2), keywords(2), fc.boolean())
  .map(([shared, own, changed, isNarrower]) => ({
    writer: isNarrower ? { ...own, ...shared } : shared,
    reader: { ...shared, ...changed },
  }));
