import { type Json, limits } from '@readset/contract';
import type { Place } from '../model';
import { type AvroNamed, isPrimitiveName } from './avro-type';
import { invalidAt } from '../invalid-at';
import { logicalMeaning } from './logical-meaning';
import { fullNameOf, isValidName, namespaceOf, simpleNameOf } from './names';
import type { Declaration } from './read-avro-file';

/** A named type. A record's fields are left empty, since they may lead back to it. */
export function declareNamed({ fullName, node, file }: Declaration): AvroNamed {
  const place = file.placeOf(node);
  if (!isValidName(simpleNameOf(fullName)) || isPrimitiveName(fullName)) {
    throw invalidAt(place, `"${fullName}" can't name a type. Use letters, digits and _, and no primitive's name.`);
  }
  const aliases = aliasesIn(node.aliases, place).map((alias) => fullNameOf(alias, namespaceOf(fullName)));
  const named = { label: fullName, fullName, aliases, place, ...logicalMeaning(node) };

  if (node.type === 'fixed') {
    const { size } = node;
    if (typeof size !== 'number' || !Number.isInteger(size) || size < 0 || size > limits.fileBytes) {
      throw invalidAt(place, `${fullName} needs a "size": a number of bytes, up to ${limits.fileBytes}.`);
    }
    return { ...named, kind: 'bytes', avro: 'fixed', size, sample: '\0'.repeat(size) };
  }

  if (node.type === 'enum') {
    const { symbols, default: defaultSymbol } = node;
    if (!Array.isArray(symbols) || !symbols.every(isValidName) || new Set(symbols).size < symbols.length) {
      throw invalidAt(place, `${fullName} needs "symbols": a list of different names made of letters, digits and _.`);
    }
    if (defaultSymbol === undefined) return { ...named, kind: 'enum', avro: 'enum', symbols };
    if (typeof defaultSymbol !== 'string' || !symbols.includes(defaultSymbol)) {
      throw invalidAt(place, `the default of ${fullName} is not one of its symbols.`);
    }
    return { ...named, kind: 'enum', avro: 'enum', symbols, defaultSymbol };
  }

  return { ...named, kind: 'record', avro: 'record', fields: [], fieldsByName: new Map() };
}

export function aliasesIn(aliases: Json | undefined, place: Place): string[] {
  if (aliases === undefined) return [];
  if (Array.isArray(aliases) && aliases.every((alias) => typeof alias === 'string')) return aliases;
  throw invalidAt(place, '"aliases" must be a list of names, such as ["oldName"].');
}
