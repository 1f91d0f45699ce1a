import type { Body, HttpRequest, Matchable } from '../consumer-contract';
import { isJsonObject, type Json, type JsonObject } from '../json';
import { bodyFamily } from '../pact/body-family';
import { formatQuery, parseQuery } from '../pact/query-string';
import { textOf } from '../pact/text-of';
import { type GeneratorContext, generateValue } from './generate-value';
import { ANY, parseNamedPath, parseRulePath, type RuleStep } from './rule-path';

type TextLists = Record<string, string[]>;
type Generable = Matchable &
  Partial<Pick<HttpRequest, 'path' | 'query' | 'headers' | 'body'> & { status: number; metadata: JsonObject }>;

function generateAt(value: Json, steps: RuleStep[], generator: JsonObject, context: GeneratorContext): Json {
  const [step, ...rest] = steps;
  if (step === undefined) {
    if (generator.type !== 'ArrayContains' || !Array.isArray(value)) return generateValue(generator, value, context);
    const variants = Array.isArray(generator.variants) ? generator.variants.filter(isJsonObject) : [];
    return value.map((item, index) =>
      generateAll(item, variants.find((variant) => variant.index === index)?.generators, parseRulePath, context),
    );
  }
  const visit = (inner: Json, key: string): Json =>
    step === ANY || step === key ? generateAt(inner, rest, generator, context) : inner;
  if (Array.isArray(value)) return value.map((item, index) => visit(item, String(index)));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, visit(inner, key)]));
}

function generateAll(
  value: Json,
  generators: Json | undefined,
  stepsOf: (key: string) => RuleStep[],
  context: GeneratorContext,
): Json {
  return Object.entries(isJsonObject(generators) ? generators : {}).reduce(
    (result, [key, generator]) =>
      isJsonObject(generator) ? generateAt(result, stepsOf(key), generator, context) : result,
    value,
  );
}

function generateLists(lists: TextLists, generators: Json | undefined, context: GeneratorContext): TextLists {
  const names = Object.keys(lists);
  const stepsOf = (key: string): RuleStep[] => {
    const [name = key, index = ANY] = parseNamedPath(key, names);
    const spelt = names.includes(String(name))
      ? name
      : names.find((known) => known.toLowerCase() === String(name).toLowerCase());
    return [spelt ?? name, index];
  };
  const generated = generateAll(lists, generators, stepsOf, context) as Record<string, Json[]>;
  return Object.fromEntries(Object.entries(generated).map(([name, values]) => [name, values.flat().map(textOf)]));
}

function generateBody(body: Body, generators: Json | undefined, context: GeneratorContext): Body {
  if (generators === undefined || body.kind === 'binary') return body;
  if (body.kind === 'json') return { ...body, value: generateAll(body.value, generators, parseRulePath, context) };
  if (bodyFamily(body) !== 'form') {
    return { ...body, text: textOf(generateAll(body.text, generators, parseRulePath, context)) };
  }
  return { ...body, text: formatQuery(generateLists(parseQuery(body.text), generators, context)) };
}

/** A request, a response or a message, with what its generators make in place of their examples. */
export function applyGenerators<Part extends Generable>(part: Part, context: GeneratorContext): Part {
  const { generators, path, status, query, headers, metadata, body } = part;
  if (!generators) return part;
  const one = (value: Json, generator: Json | undefined): Json => {
    const stated = isJsonObject(generator) ? (generator[''] ?? generator) : undefined;
    return isJsonObject(stated) ? generateValue(stated, value, context) : value;
  };
  const metadataSteps = (key: string): RuleStep[] => parseNamedPath(key, Object.keys(metadata ?? {}));
  return {
    ...part,
    ...(path !== undefined && { path: textOf(one(path, generators.path)) }),
    ...(status !== undefined && { status: Number(one(status, generators.status)) }),
    ...(query && { query: generateLists(query, generators.query, context) }),
    ...(headers && { headers: generateLists(headers, generators.header ?? generators.headers, context) }),
    ...(metadata && { metadata: generateAll(metadata, generators.metadata, metadataSteps, context) }),
    ...(body && { body: generateBody(body, generators.body ?? generators.content, context) }),
  };
}
