import { childPath, isJsonObject } from '@readset/contract';
import type { Field, Schema, Type } from '@readset/schema';

/** The paths of the fields that a writer must set and this message lacks. A codec, made for examples, fills them in. */
export function omittedFields({ root, source }: Schema, message: unknown): string[] {
  const isNeeded = (field: Field): boolean =>
    source.format === 'json-schema' ? field.presence === 'always' : field.demanded === true;

  function omitted(type: Type, value: unknown, path: string): string[] {
    if (Array.isArray(value) && type.kind === 'list') {
      return value.flatMap((item, index) => omitted(type.items, item, `${path}[${index}]`));
    }
    if (type.kind === 'union') {
      const kinds = Array.isArray(value) ? ['list', 'any'] : ['record', 'map', 'any'];
      const readings = type.branches.flatMap((branch) => {
        const isWrapped = isJsonObject(value) && Object.hasOwn(value, branch.label);
        if (isWrapped) return [omitted(branch, value[branch.label], path)];
        return kinds.includes(branch.kind) ? [omitted(branch, value, path)] : [];
      });
      return readings.sort((a, b) => a.length - b.length)[0] ?? [];
    }
    if (!isJsonObject(value) || ArrayBuffer.isView(value)) return [];
    const given = new Map(Object.entries(value));
    if (type.kind === 'map')
      return [...given].flatMap(([key, inner]) => omitted(type.values, inner, childPath(path, key)));
    if (type.kind !== 'record') return [];
    return type.fields.flatMap((field) => {
      const inner = given.has(field.key) ? given.get(field.key) : given.get(field.name);
      const at = childPath(path, field.key);
      if (inner !== undefined) return omitted(field.type, inner, at);
      return isNeeded(field) ? [at] : [];
    });
  }

  return omitted(root, message, '');
}
