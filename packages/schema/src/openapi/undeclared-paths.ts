import { childPath, EACH_ITEM, isJsonObject, type Json } from '@readset/contract';
import type { Type } from '../model';
import { memberType } from './member-type';

/** The properties of a value that its type does not provide for, and that the producer would therefore not heed. */
export function undeclaredPaths(value: Json, type: Type, path = ''): string[] {
  if (Array.isArray(value)) {
    const list = (type.kind === 'union' ? type.branches : [type]).find((branch) => branch.kind === 'list');
    return list
      ? [...new Set(value.flatMap((item) => undeclaredPaths(item, list.items, childPath(path, EACH_ITEM))))]
      : [];
  }
  return Object.entries(isJsonObject(value) ? value : {}).flatMap(([name, member]) => {
    const inner = memberType(type, name);
    return inner ? undeclaredPaths(member, inner, childPath(path, name)) : childPath(path, name);
  });
}
