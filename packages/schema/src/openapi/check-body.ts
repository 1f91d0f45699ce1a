import { type Body, bodyBytes, type HttpRequest, isWithin, type Json, RuleCursor } from '@readset/contract';
import type { Mismatch } from '../format';
import type { Spot } from '../json-schema/files/spot';
import type { SchemaNode } from '../json-schema/schema-node';
import type { Type } from '../model';
import type { RequestCheck } from './api';
import { bestMediaType } from './best-media-type';
import { dereference } from './dereference';
import { headerValues } from './header-values';
import type { ApiContext } from './read-operation';
import { objectReading } from './readings-of';
import { undeclaredPaths } from './undeclared-paths';

type Checked = Pick<RequestCheck, 'mismatches' | 'parts'>;

const refusing = (...mismatches: Mismatch[]): Checked => ({ mismatches, parts: [] });

/** Checks the body of a request, or its lack of one. */
export function checkBody(request: HttpRequest, operation: Spot, context: ApiContext): Checked {
  const written = operation.get('requestBody');
  const body = request.body?.kind === 'text' && request.body.text === '' ? undefined : request.body;
  if (!written) {
    const detail = 'the request has a body, and the operation declares none';
    return body
      ? refusing({ rule: 'request-parameter-unknown', path: '', detail, writerPlace: operation.place })
      : refusing();
  }
  const { graph } = context;
  const declared = dereference(written, graph.files);
  if (!body) {
    const detail = 'a body is required, and the request has none';
    return declared.isTrue('required')
      ? refusing({ rule: 'request-body-missing', path: '', detail, writerPlace: written.place })
      : refusing();
  }

  const contents = declared.get('content')?.members() ?? [];
  const stated = headerValues(request, 'content-type')[0] ?? body.contentType;
  const mediaType = stated ?? (body.kind === 'json' ? 'application/json' : undefined);
  if (contents.length === 0 || mediaType === undefined) return refusing();
  const content = bestMediaType(contents, ({ key }) => key, mediaType);
  if (!content) {
    const detail = `the request's body is ${mediaType}, and the operation takes ${contents.map(({ key }) => key).join(' or ')}`;
    return refusing({ rule: 'request-media-type', path: '', detail, writerPlace: written.place });
  }

  const schema = dereference(content, graph.files).get('schema');
  return schema ? checkContent({ ...request, body }, mediaType, graph.nodeAt(schema), context) : refusing();
}

function checkContent(
  { body, rules }: HttpRequest & { body: Body },
  mediaType: string,
  node: SchemaNode,
  context: ApiContext,
): Checked {
  const type = context.requestTypes.typeOf([node]);
  const isMultipart = /^multipart\/form-data/i.test(mediaType);
  const value = isMultipart ? partNames(body) : valueOf(body, mediaType, type);
  if (value === undefined) return refusing();
  const refused = context.validator
    .violations(node, value)
    .filter(({ isMissing }) => isMissing || !isMultipart)
    .map(({ path, problem, isMissing, place }) => ({
      rule: isMissing ? 'request-body-missing' : 'request-invalid',
      path,
      detail: `${path ? `${path} in ` : ''}the request's body ${problem}`,
      writerPlace: place ?? node.spot.place,
    }));
  const unheeded = undeclaredPaths(value, type)
    .filter((path) => !refused.some((refusal) => isWithin(path, refusal.path)))
    .map((path) => ({
      rule: 'request-parameter-unknown',
      path,
      detail: `the request's body has ${path}, which the operation does not declare`,
      writerPlace: type.place,
    }));
  const part = {
    key: 'body',
    title: "the request's body",
    node,
    value,
    read: String,
    cursor: RuleCursor.at(rules?.body),
  };
  return { mismatches: [...refused, ...unheeded], parts: isMultipart ? [] : [part] };
}

/** Undefined for a body that a schema can't be held against, such as XML. */
function valueOf(body: Body, mediaType: string, type: Type): Json | undefined {
  if (body.kind === 'json') return body.value;
  if (body.kind !== 'text' || !/^application\/x-www-form-urlencoded/i.test(mediaType)) return undefined;
  const form = new URLSearchParams(body.text);
  return objectReading(
    [...new Set(form.keys())].map((name) => [name, form.getAll(name)]),
    type,
  );
}

/** Parts are files as often as not, so only their presence is checked. */
function partNames(body: Body): Json {
  const parts = bodyBytes(body)
    .toString()
    .matchAll(/^content-disposition: *form-data; *name="?([^"[;\r\n]*)/gim);
  return Object.fromEntries(Array.from(parts, ([, name = '']) => [name, '']));
}
