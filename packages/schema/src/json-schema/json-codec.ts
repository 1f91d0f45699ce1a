import { isJsonObject, type Json, parseJson, ReadsetError, stringifyJson } from '@readset/contract';
import type { Codec } from '../format';
import type { Field, Type } from '../model';
import { witnessFor } from '../witness';
import { kindOf } from './kind-of';
import { kindsOfType } from './kinds-of-type';
import type { JsonType } from './model/json-type';
import type { JsonSchema } from './parse-json-schema';
import { refuses } from './refuses';
import { Validator } from './validator';

const SHOWN_PROBLEMS = 5;

/** A JSON decoder fills in no defaults. An example may leave out required properties, which `encode` supplies. */
export function jsonCodec({ node, root, source }: JsonSchema): Codec {
  const [full, partial] = [new Validator(), new Validator(() => true)];
  const fits = (branch: JsonType, value: Json): boolean =>
    (branch.nodes ?? []).every((own) => own.keywords.oneOf ?? partial.violations(own, value).length === 0);

  function filled(type: Type, value: Json): Json {
    if (typeof value !== 'object' || value === null) return value;
    if (type.kind === 'union') {
      const ofKind = type.branches.filter((branch) => kindsOfType(branch).includes(kindOf(value)));
      const suited = ofKind.length > 1 ? ofKind.filter((branch) => fits(branch, value)) : ofKind;
      const [branch] = suited.sort((a, b) => lacking(a, value).length - lacking(b, value).length);
      return branch ? filled(branch, value) : value;
    }
    if (Array.isArray(value)) return type.kind === 'list' ? value.map((item) => filled(type.items, item)) : value;
    if (type.kind !== 'record' && type.kind !== 'map') return value;
    const listed = new Map(type.kind === 'record' ? type.fields.map((field) => [field.name, field]) : []);
    const given = Object.entries(value).map(([name, member]) => {
      const inner = listed.get(name)?.type ?? (type.kind === 'map' ? type.values : type.others);
      return [name, inner ? filled(inner, member) : member] as const;
    });
    const supplied = lacking(type, value).map((field) => [field.name, witnessFor(field.type) ?? null] as const);
    return Object.fromEntries([...given, ...supplied]);
  }

  function admits(type: JsonType, value: Json): boolean {
    if (type.kind === 'union') {
      return type.branches.some((branch) => kindsOfType(branch).includes(kindOf(value)) && admits(branch, value));
    }
    if (type.kind === 'enum') return typeof value === 'object' || type.symbols.includes(value);
    if (Array.isArray(value)) return true;
    if (!isJsonObject(value)) return (type.nodes ?? []).every((own) => full.violations(own, value).length === 0);
    const listed = type.kind === 'record' ? type.fields : [];
    return Object.keys(value).every((key) => !refuses(type, key) || listed.some(({ name }) => name === key));
  }

  const asJson = (value: unknown): Json => parseJson(stringifyJson(value as Json), 'The example');

  return {
    complete(example) {
      const whole = filled(root, asJson(example));
      const problems = new Set(
        full.violations(node, whole).map(({ path, problem }) => `${path || 'the message'} ${problem}`),
      );
      if (problems.size === 0) return example;
      throw new ReadsetError(
        'mismatch',
        `The example does not fit ${source.main}: ${[...problems].slice(0, SHOWN_PROBLEMS).join('; ')}.`,
      );
    },
    admits,
    encode: (value) => Buffer.from(stringifyJson(filled(root, asJson(value)))),
    decoder: () => (bytes) => parseJson(bytes.toString(), 'The record'),
  };
}

function lacking(type: Type, value: Json): Field[] {
  if (type.kind !== 'record' || !isJsonObject(value)) return [];
  return type.fields.filter(({ name, presence }) => presence === 'always' && !Object.hasOwn(value, name));
}
