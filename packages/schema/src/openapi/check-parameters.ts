import { type HttpRequest, type Json, RuleCursor } from '@readset/contract';
import type { Mismatch } from '../format';
import type { Spot } from '../json-schema/files/spot';
import type { Type } from '../model';
import type { ParameterDefault, RequestCheck, RequestPart } from './api';
import { dereference } from './dereference';
import { cookieValues, headerValues } from './header-values';
import { parameterRules } from './parameter-rules';
import type { ApiContext, Declaration } from './read-operation';
import { objectReading, readingsOf } from './readings-of';

/** OpenAPI says that parameters with these names are ignored. */
const RESERVED_HEADERS = /^(accept|content-type|authorization)$/i;
const SEPARATORS = new Map([
  ['spaceDelimited', ' '],
  ['pipeDelimited', '|'],
]);

/** Checks the path, query, headers and cookies of a request. */
export function checkParameters(
  request: HttpRequest,
  declaration: Declaration,
  context: ApiContext,
): Omit<RequestCheck, 'narrowingsSince'> {
  const { graph, requestTypes, validator } = context;
  const query = Object.entries(request.query ?? {});
  const unclaimed = new Set(query.map(([name]) => name));
  const schemes = graph.main.get('components')?.get('securitySchemes')?.members() ?? [];
  for (const scheme of schemes) if (scheme.text('in') === 'query') unclaimed.delete(scheme.text('name') ?? '');
  const parameters = parametersOf(declaration, context);
  const queryNames = new Set(parameters.filter((own) => own.text('in') === 'query').map((own) => own.text('name')));

  /** Undefined where the request lacks the parameter. */
  function readings(parameter: Spot, name: string, type: Type): Json[] | undefined {
    const [place, style] = [parameter.text('in'), parameter.text('style') ?? 'form'];
    const explodes = parameter.get('explode')?.value ?? style === 'form';
    if (place !== 'query') {
      const texts = textsOutsideQuery(request, declaration, parameter, name);
      return texts.length > 0 ? readingsOf(texts, type, ',') : undefined;
    }
    const claim = (belongs: (key: string) => boolean): [string, string[]][] =>
      query.filter(([key]) => belongs(key) && (unclaimed.delete(key) || true));
    const texts = claim((key) => key === name || key === `${name}[]`).flatMap(([, values]) => values);
    // A list that is not exploded comes in one value. Repeated, it is not a list of items to the server.
    if (texts.length > 1 && explodes !== true) return [texts.join(`&${name}=`)];
    if (texts.length > 0)
      return readingsOf(texts, type, explodes === true ? undefined : (SEPARATORS.get(style) ?? ','));
    const shape = (type.kind === 'union' ? type.branches : [type]).find(
      ({ kind }) => kind === 'record' || kind === 'map',
    );
    if (!shape) return undefined;
    const nested = claim((key) => key.startsWith(`${name}[`));
    const isMember = (key: string): boolean =>
      !queryNames.has(key) && (shape.kind !== 'record' || shape.fields.some((field) => field.name === key));
    const members = nested.map(([key, values]): [string, string[]] => [
      key.slice(name.length + 1).replace(']', ''),
      values,
    ]);
    if (style === 'form' && explodes === true && nested.length === 0) {
      // An object that is spread over the query and has nothing in it leaves no trace.
      members.push(...claim(isMember));
      if (parameter.isTrue('required')) return [objectReading(members, type)];
    }
    return members.length > 0 ? [objectReading(members, type)] : undefined;
  }

  const parts: RequestPart[] = [];
  const defaults: ParameterDefault[] = [];
  const mismatches = parameters.flatMap((parameter): Mismatch[] => {
    const [name, place] = [parameter.text('name') ?? '', parameter.text('in')];
    const shown = place === 'header' || place === 'cookie' ? `the ${place} ${name}` : `the ${place} parameter ${name}`;
    const schema = parameter.get('schema');
    const node = schema && graph.nodeAt(schema);
    const type = requestTypes.typeOf(node ? [node] : []);
    const values = readings(parameter, name, type);
    const at = { path: name, writerPlace: parameter.place };
    if (!values) {
      const fallback = schema && (schema.get('default') ?? dereference(schema, graph.files).get('default'));
      if (fallback)
        defaults.push({ key: keyOf(parameter), name, title: shown, value: fallback.value, place: fallback.place });
      const isNeeded = parameter.isTrue('required') && place !== 'path';
      return isNeeded
        ? [{ rule: 'request-parameter-missing', ...at, detail: `${shown} is required, and the request lacks it` }]
        : [];
    }
    if (!node || (parameter.isTrue('allowEmptyValue') && values[0] === '')) return [];
    const verdicts = values.map((value) => validator.violations(node, value));
    const best = Math.max(
      0,
      verdicts.findIndex(({ length }) => length === 0),
    );
    const segment = place === 'path' ? segmentOf(name, declaration.channel) : undefined;
    const rules = parameterRules(request, place, name, segment);
    parts.push({
      key: segment === undefined ? keyOf(parameter) : `path ${segment}`,
      name,
      title: shown,
      node,
      value: values[best] ?? null,
      read: (text) => readingsOf([text], type, undefined)[0] ?? text,
      cursor: RuleCursor.at(rules && { $: rules }),
    });
    const [violation] = verdicts[best] ?? [];
    if (!violation) return [];
    const rule = violation.isMissing ? 'request-parameter-missing' : 'request-invalid';
    return [{ rule, ...at, detail: `${violation.path ? `${violation.path} in ` : ''}${shown} ${violation.problem}` }];
  });
  const declared = new Set([...parameters, ...schemes.filter((scheme) => scheme.text('name'))].map(keyOf));
  const headers = Object.keys(request.headers ?? {}).filter(
    (name) => !RESERVED_HEADERS.test(name) && !declared.has(`header ${name.toLowerCase()}`),
  );
  for (const [what, names] of Object.entries({ 'query parameter': unclaimed, header: headers })) {
    for (const name of names) {
      const detail = `the request has the ${what} ${name}, which the operation does not declare`;
      mismatches.push({ rule: 'request-parameter-unknown', path: name, detail, writerPlace: declaration.spot.place });
    }
  }
  return { mismatches, parts, defaults };
}

/** The segment of the path that a parameter fills, counted from the end. */
function segmentOf(name: string, channel: string): number | undefined {
  const segments = channel.split('/');
  const index = segments.indexOf(`{${name}}`);
  return index < 0 ? undefined : index - segments.length;
}

const nameOf = (own: Spot): string => own.text('name') ?? own.refuse('a parameter must have a `name`');
const keyOf = (own: Spot): string =>
  `${own.text('in')} ${own.text('in') === 'header' ? nameOf(own).toLowerCase() : nameOf(own)}`;

function parametersOf({ item, spot }: Declaration, { graph }: ApiContext): Spot[] {
  const all = [item, spot]
    .flatMap((holder) => holder.get('parameters')?.members() ?? [])
    .map((own) => dereference(own, graph.files));
  const applying = [...new Map(all.map((own) => [keyOf(own), own])).values()];
  return applying.filter((own) => own.text('in') !== 'header' || !RESERVED_HEADERS.test(nameOf(own)));
}

function textsOutsideQuery(request: HttpRequest, declaration: Declaration, parameter: Spot, name: string): string[] {
  if (parameter.text('in') === 'header') {
    const values = headerValues(request, name);
    return values.length > 0 ? [values.join(', ')] : [];
  }
  if (parameter.text('in') === 'cookie') return cookieValues(request, name);
  const text = declaration.pathValues(request.path).get(name);
  if (text === undefined) return [];
  if (parameter.text('style') === 'matrix')
    return [
      text
        .split(';')
        .slice(1)
        .map((part) => part.replace(`${name}=`, ''))
        .join(),
    ];
  if (parameter.text('style') !== 'label') return [text];
  return [parameter.isTrue('explode') ? text.slice(1).replaceAll('.', ',') : text.slice(1)];
}
