import { type Answer, type Finding, type Json, stringifyJson } from '@readset/contract';
import type { Advice } from './format';
import { formatOf } from './formats';
import { type ListedField, listFields, pathOf } from './list-fields';
import { locate } from './locate';
import type { Schema } from './model';

const MEANS_NOTHING =
  /(^|[^a-z])(unknown|unspecified|unset|undefined|none|null|n\/?a|other|invalid|missing|not_?set)($|[^a-z])/i;

/**
 * Advice on schemas that will be hard to evolve; any makes the verdict no. `previous` holds the earlier version of
 * each, where there is one. By default that is the schema before it in the list, if it has the same name.
 */
export function lintSchemas(schemas: Schema[], previous: (Schema | undefined)[] = []): Answer {
  const spellings = new Map<string, string>();
  const findings = schemas.flatMap((schema, index) => {
    const fields = listFields(schema.root);
    const earlier = previous[index] ?? schemas.slice(0, index).findLast((other) => isVersionOf(other, schema));
    return [
      ...(formatOf(schema.source.format).advice?.(schema, earlier) ?? []),
      ...fields.flatMap(plausibleDefault),
      ...fields.flatMap((listed) => secondSpelling(listed, schema, spellings)),
    ].map((advice) => findingOf(advice, schema));
  });
  return { verdict: findings.length > 0 ? 'no' : 'yes', findings };
}

function isVersionOf(other: Schema, schema: Schema): boolean {
  return schema.name !== undefined && other.name === schema.name && other.source.format === schema.source.format;
}

function plausibleDefault(listed: ListedField): Advice[] {
  const value = listed.field.default;
  if (value === undefined || !passesForData(value, listed)) return [];
  const detail = `the default ${stringifyJson(value)} could pass for real data, so a reader can't tell that the field was missing; prefer null or an empty value`;
  return [{ rule: 'plausible-default', path: pathOf(listed), detail, place: listed.field.place }];
}

function passesForData(value: Json, { field }: ListedField): boolean {
  // A Protobuf enum has no way to be empty, and its zero value gets advice of its own.
  if (field.number !== undefined && field.type.kind === 'enum') return false;
  if (typeof value === 'string') return !/^(\0*|0)$/.test(value) && !MEANS_NOTHING.test(value);
  if (typeof value === 'number' || typeof value === 'bigint') return Number(value) !== 0 && Number(value) !== -1;
  return value === true || (Array.isArray(value) && value.length > 0);
}

/** `spellings` holds the first spelling of each name. Formats have their own habits, so each is compared with itself. */
function secondSpelling(listed: ListedField, schema: Schema, spellings: Map<string, string>): Advice[] {
  const { name, place } = listed.field;
  const bare = `${schema.source.format} ${name.toLowerCase().replace(/(?<=.)[_-]/g, '')}`;
  const first = spellings.get(bare) ?? name;
  spellings.set(bare, first);
  if (first === name) return [];
  return [
    { rule: 'two-spellings', path: pathOf(listed), detail: `${name} is also spelt ${first}; keep to one`, place },
  ];
}

function findingOf({ rule, path, detail, place }: Advice, schema: Schema): Finding {
  return {
    rule,
    severity: 'risk',
    blocking: true,
    ...(path !== '' && { field: path }),
    ...locate(schema.source, place),
    message: `${path === '' ? `In ${schema.source.main}` : `At ${path}`}, ${detail}.`,
  };
}
