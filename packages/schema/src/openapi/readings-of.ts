import type { Json } from '@readset/contract';
import { exactly } from '../exactly';
import type { Type } from '../model';
import { memberType } from './member-type';

/**
 * The values that the texts of a parameter or form field may stand for, by its type, likeliest first. `separator`
 * divides the items of a list, or the names and values of an object, within one text.
 */
export function readingsOf(texts: string[], type: Type, separator: string | undefined): Json[] {
  const split =
    separator === undefined
      ? texts
      : texts.flatMap((text) => (text === '' ? [] : text.split(separator).map((part) => part.trim())));
  const first = (text: string, inner: Type): Json => readingsOf([text], inner, undefined)[0] ?? text;
  const [text = ''] = texts;
  switch (type.kind) {
    case 'union':
      return type.branches
        .flatMap((branch) => readingsOf(texts, branch, separator))
        .sort((a, b) => Number(typeof a === 'string') - Number(typeof b === 'string'));
    case 'list':
      return type.items.kind === 'list' ? [split] : [split.map((item) => first(item, type.items))];
    case 'enum':
      return [type.symbols.find((symbol) => typeof symbol !== 'object' && String(symbol) === text) ?? text];
    case 'integer':
    case 'number':
      if (/^-?\d+$/.test(text)) return [exactly(BigInt(text))];
      return [/^-?\d*\.?\d+(e[+-]?\d+)?$/i.test(text) && Number.isFinite(Number(text)) ? Number(text) : text];
    case 'boolean':
      return [/^(true|false)$/i.test(text) ? text.toLowerCase() === 'true' : text];
    case 'null':
      return text === '' || text === 'null' ? [null] : [];
    case 'record':
    case 'map': {
      const parts = split.flatMap((part) => part.split('='));
      const pairs = parts.flatMap((name, index): [string, string[]][] =>
        index % 2 ? [] : [[name, parts.slice(index + 1, index + 2)]],
      );
      return [objectReading(pairs, type)];
    }
    default:
      return [text];
  }
}

/** An object whose properties were each sent as a parameter or a form field. */
export function objectReading(pairs: [string, string[]][], type: Type): Json {
  const groups = new Map<string, [string, string[]][]>();
  for (const [key, texts] of pairs) {
    // `filter[status]` and `tags[]` name a property of `filter`, and the items of `tags`.
    const isListed = type.kind === 'record' && type.fields.some((field) => field.name === key);
    const [, name = key, inner = '', rest = ''] = isListed ? [] : (/^([^[]+)\[([^\]]*)\](.*)$/s.exec(key) ?? []);
    groups.set(name, [...(groups.get(name) ?? []), [inner + rest, texts]]);
  }
  const entries = [...groups].map(([name, members]) => {
    const inner = memberType(type, name) ?? { kind: 'any', label: 'any' };
    const isPlain = members.every(([key]) => /^\d*$/.test(key));
    const texts = members.flatMap(([, own]) => own);
    return [name, isPlain ? (readingsOf(texts, inner, undefined)[0] ?? texts) : objectReading(members, inner)] as const;
  });
  return Object.fromEntries(entries);
}
