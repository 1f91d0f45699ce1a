import type { Body, HttpRequest, Json } from '@readset/contract';
import type { Mismatch } from '../format';
import type { Spot } from '../json-schema/files/spot';
import type { SchemaNode } from '../json-schema/schema-node';
import { bestMediaType } from './best-media-type';
import { dereference } from './dereference';
import { headerValues } from './header-values';
import type { ApiContext } from './read-operation';
import { objectReading } from './readings-of';

/** Why the producer would refuse the body of a request, or its lack of one. */
export function bodyMismatches(request: HttpRequest, operation: Spot, context: ApiContext): Mismatch[] {
  const written = operation.get('requestBody');
  if (!written) return [];
  const { graph, validator } = context;
  const declared = dereference(written, graph.files);
  const { body } = request;
  if (!body || (body.kind === 'text' && body.text === '')) {
    const detail = 'a body is required, and the request has none';
    return declared.isTrue('required')
      ? [{ rule: 'request-body-missing', path: '', detail, writerPlace: written.place }]
      : [];
  }

  const contents = declared.get('content')?.members() ?? [];
  const stated = headerValues(request, 'content-type')[0] ?? body.contentType;
  const mediaType = stated ?? (body.kind === 'json' ? 'application/json' : undefined);
  if (contents.length === 0 || mediaType === undefined) return [];
  const content = bestMediaType(contents, ({ key }) => key, mediaType);
  if (!content) {
    const detail = `the request's body is ${mediaType}, and the operation takes ${contents.map(({ key }) => key).join(' or ')}`;
    return [{ rule: 'request-media-type', path: '', detail, writerPlace: written.place }];
  }

  const schema = dereference(content, graph.files).get('schema');
  const node = schema && graph.nodeAt(schema);
  const value = node && valueOf(body, mediaType, node, context);
  if (!node || value === undefined) return [];
  return validator.violations(node, value).map(({ path, problem, isMissing, place }) => ({
    rule: isMissing ? 'request-body-missing' : 'request-invalid',
    path,
    detail: `${path ? `${path} in ` : ''}the request's body ${problem}`,
    writerPlace: place ?? schema.place,
  }));
}

/** Undefined for a body that a schema can't be held against, such as XML. */
function valueOf(body: Body, mediaType: string, node: SchemaNode, { types }: ApiContext): Json | undefined {
  if (body.kind === 'json') return body.value;
  if (body.kind !== 'text' || !/^application\/x-www-form-urlencoded/i.test(mediaType)) return undefined;
  const form = new URLSearchParams(body.text);
  return objectReading(
    [...new Set(form.keys())].map((name) => [name, form.getAll(name)]),
    types.typeOf([node]),
  );
}
