import { childPath, type Decoding, EACH_ITEM, EACH_VALUE } from '@readset/contract';

const SHAPES = { integer: 'number', enum: 'string', record: 'object', map: 'object' };

const shapeOfType = ({ kind }) => SHAPES[kind] ?? kind;
const tagOf = (type) => type.fullName ?? type.avro;

function shapeOfValue(value) {
  if (value === null) return 'null';
  return Buffer.isBuffer(value) ? 'bytes' : Array.isArray(value) ? 'list' : typeof value;
}

/** The branch and the value that the writer sent. Its unions are all wrapped. */
function unwrap({ type, value }) {
  if (type.kind !== 'union') return { type, value };
  const [tag, inner] = value === null ? ['null', null] : Object.entries(value)[0];
  return { type: type.branches.find((branch) => tagOf(branch) === tag), value: inner };
}

/** The paths among `reads` at which what the consumer `got` is not what the writer `sent`. */
export function misreadPaths(sentMessage, gotMessage, reads: Pick<Set<string>, 'has'>, decoding: Decoding): string[] {
  function sourceOf(field, reader, writer) {
    const names = decoding === 'resolve' ? [field.name, ...field.aliases] : [field.name];
    const named = writer.fields.find(({ name }) => names.includes(name));
    const inPlace = writer.fields[field.position];
    const isRenamed = decoding === 'fixed' && inPlace && !reader.fields.some(({ name }) => name === inPlace.name);
    return named ?? (isRenamed ? inPlace : undefined);
  }

  function isSameScalar(sent, { type, value }) {
    if (type.kind === 'enum') {
      const isDefaulted = decoding === 'resolve' && !type.symbols.includes(sent.value);
      return type.symbols.includes(value) && value === (isDefaulted ? type.defaultSymbol : sent.value);
    }
    if (type.kind === 'integer' && !Number.isInteger(value)) return false;
    if (decoding !== 'writer' && type.avro === 'int' && value !== (value | 0)) return false;
    const isText = (text) => ['string', 'bytes'].includes(shapeOfValue(text));
    return isText(value) && isText(sent.value)
      ? Buffer.from(value).equals(Buffer.from(sent.value))
      : value === sent.value;
  }

  function visit(wrapped, { type, value }, path: string): string[] {
    if (!reads.has(path)) return [];
    if (decoding === 'writer' && wrapped.type.tags && !type.tags && value !== null) return [path];
    if (type.kind === 'union') {
      const [tag] = type.tags && shapeOfValue(value) === 'object' ? Object.keys(value) : [];
      const fits = (branch) =>
        type.tags && value !== null ? tagOf(branch) === tag : shapeOfType(branch) === shapeOfValue(value);
      const branch = type.branches.find(fits);
      const meant = type.branches.find((other) => tagOf(other) === tagOf(unwrap(wrapped).type));
      if (!branch || (decoding === 'fixed' && meant && meant !== branch)) return [path];
      if (tag === undefined) return visit(unwrap(wrapped), { type: branch, value }, path);
      return visit(unwrap(wrapped), { type: branch, value: value[tag] }, childPath(path, tag));
    }
    const sent = unwrap(wrapped);
    if (shapeOfType(type) !== shapeOfValue(value)) return [path];
    if (type.meaning && sent.type.meaning && type.meaning !== sent.type.meaning) return [path];
    if (!['record', 'list', 'map'].includes(type.kind)) return isSameScalar(sent, { type, value }) ? [] : [path];
    if (shapeOfType(sent.type) !== shapeOfType(type)) return [path];
    if (type.kind === 'record') {
      return type.fields.flatMap((field) => {
        const inner = childPath(path, field.name);
        const source = sent.type.kind === 'record' && sourceOf(field, type, sent.type);
        if (!source) return reads.has(inner) ? [inner] : [];
        return visit(
          { type: source.type, value: sent.value[source.name] },
          { type: field.type, value: value[field.name] },
          inner,
        );
      });
    }
    const keys = Object.keys(value);
    if (JSON.stringify(keys) !== JSON.stringify(Object.keys(sent.value))) return [path];
    const inner = childPath(path, type.kind === 'list' ? EACH_ITEM : EACH_VALUE);
    const elementOf = (parent, key) => parent.items ?? parent.values ?? parent.fieldsByName.get(key).type;
    return keys.flatMap((key) =>
      visit(
        { type: elementOf(sent.type, key), value: sent.value[key] },
        { type: elementOf(type, key), value: value[key] },
        inner,
      ),
    );
  }

  return visit(sentMessage, gotMessage, '');
}
