import { childPath, isJsonObject, type Json, type JsonObject } from '@readset/contract';

/**
 * The paths that a value lacks, of the choice that it is most like. Text in common tells which that is, as
 * `type: 'card'` does. Failing that, it is the one that lacks least.
 */
export function lacksOfNearest(choices: JsonObject[], value: JsonObject, path: string): string[] {
  const ranked = choices.map((choice) => ({
    shared: Object.entries(choice).filter(([key, text]) => typeof text === 'string' && text === value[key]).length,
    lacks: lacksOf(choice, value, path),
  }));
  return ranked.sort((a, b) => b.shared - a.shared || a.lacks.length - b.lacks.length)[0]?.lacks ?? [];
}

function lacksOf(example: Json, value: Json | undefined, path: string): string[] {
  if (Array.isArray(example) && Array.isArray(value)) {
    return value.flatMap((item, index) => lacksOf(example[index] ?? example[0] ?? null, item, `${path}[${index}]`));
  }
  if (!isJsonObject(example) || !isJsonObject(value)) return [];
  return Object.entries(example).flatMap(([key, inner]) =>
    Object.hasOwn(value, key) ? lacksOf(inner, value[key], childPath(path, key)) : childPath(path, key),
  );
}
