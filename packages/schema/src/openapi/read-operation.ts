import type { Spot } from '../json-schema/files/spot';
import type { TypeBuilder } from '../json-schema/model/type-builder';
import { withLazy } from '../with-lazy';
import type { SchemaGraph } from '../json-schema/schema-graph';
import type { Validator } from '../json-schema/validator';
import type { ApiResponse, Operation } from './api';
import { bestMediaType } from './best-media-type';
import { checkRequest } from './check-request';
import { dereference } from './dereference';
import { missingCredentials } from './missing-credentials';

/** What all the operations of one API share. */
export interface ApiContext {
  graph: SchemaGraph;
  responseTypes: TypeBuilder;
  requestTypes: TypeBuilder;
  validator: Validator;
}

export interface Declaration {
  channel: string;
  basePaths: string[];
  spot: Spot;
  /** The path item, whose parameters the operation inherits. */
  item: Spot;
  pathValues(path: string): Map<string, string>;
}

export function readOperation(declaration: Declaration, context: ApiContext): Operation {
  const { channel, basePaths, spot } = declaration;
  const operation: Operation = {
    channel,
    place: spot.place,
    deprecated: spot.isTrue('deprecated'),
    basePaths,
    responses: [],
    responseFor: (status, mediaType) => responseFor(operation.responses, String(status), mediaType),
    checkRequest: (request) => checkRequest(request, declaration, context),
    missingCredentials: (request) => missingCredentials(request, spot, context.graph),
  };
  return withLazy(operation, 'responses', () => responsesOf(spot, context));
}

function responsesOf(operation: Spot, { graph, responseTypes }: ApiContext): ApiResponse[] {
  const responses = operation.get('responses');
  const declared = responses ? dereference(responses, graph.files).members() : [];
  return declared
    .filter(({ key }) => !key.startsWith('x-'))
    .flatMap((written): ApiResponse[] => {
      const status = written.key;
      const spot = dereference(written, graph.files);
      const common = { status, ...headersOf(spot, graph) };
      const contents = spot.get('content')?.members() ?? [];
      if (contents.length === 0) return [{ ...common, place: written.place }];
      return contents.map((content) => {
        const response: ApiResponse = { ...common, mediaType: content.key, place: content.place };
        const schema = dereference(content, graph.files).get('schema');
        return schema ? withLazy(response, 'body', () => responseTypes.typeOf([graph.nodeAt(schema)])) : response;
      });
    });
}

function headersOf(response: Spot, { files }: SchemaGraph): Pick<ApiResponse, 'headers' | 'requiredHeaders'> {
  const declared = response.get('headers')?.members() ?? [];
  const required = declared.filter((header) => dereference(header, files).isTrue('required'));
  const nameOf = ({ key }: Spot): string => key.toLowerCase();
  return { headers: declared.map(nameOf), requiredHeaders: required.map(nameOf) };
}

function responseFor(
  responses: ApiResponse[],
  status: string,
  mediaType: string | undefined,
): ReturnType<Operation['responseFor']> {
  const declared = [status, `${status[0]}xx`, 'default']
    .map((name) => responses.filter((response) => response.status.toLowerCase() === name))
    .find(({ length }) => length > 0);
  const [first] = declared ?? [];
  if (!declared || !first) return 'no-status';
  if (first.mediaType === undefined) return first;
  const best = bestMediaType(declared, (response) => response.mediaType ?? '', mediaType ?? 'application/json');
  if (best || mediaType !== undefined) return best ?? 'no-media-type';
  return declared.find((response) => response.mediaType?.includes('json')) ?? first;
}
