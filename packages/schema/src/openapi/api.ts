import type { HttpRequest, Json, RuleCursor, SchemaSource } from '@readset/contract';
import type { Mismatch } from '../format';
import type { SchemaNode } from '../json-schema/schema-node';
import type { Place, Type } from '../model';

/** An OpenAPI description, with its schemas in the JSON Schema model. */
export interface Api {
  source: SchemaSource;
  operations: Operation[];
  /** Takes a request's own path, and allows for the base paths of `servers`. A literal segment beats a template. */
  operationFor(method: string, path: string): Operation | undefined;
}

export interface Operation {
  /** Such as `GET /orders/{id}`. */
  channel: string;
  place?: Place;
  deprecated: boolean;
  /** Those of its servers, such as `/v1`. One at the root is empty. */
  basePaths: string[];
  responses: ApiResponse[];
  /** By exact status, then its range, then `default`; then likewise by media type. */
  responseFor(status: number, mediaType?: string): ApiResponse | 'no-status' | 'no-media-type';
  checkRequest(request: HttpRequest): RequestCheck;
  /** For each way to meet its `security`, what the request lacks, such as `bearer authorization`. */
  missingCredentials(request: HttpRequest): string[][];
}

/** What an operation makes of one request's parameters, headers and body. */
export interface RequestCheck {
  /** Why the producer would refuse it. */
  mismatches: Mismatch[];
  parts: RequestPart[];
  /** What the producer takes in place of the parameters that it leaves out. */
  defaults: ParameterDefault[];
  /** The values that its matchers allow, that an `earlier` version of the operation took, and that this one refuses. */
  narrowingsSince(earlier: RequestCheck): Mismatch[];
}

/** A parameter or a body that a request has, and that the operation has a schema for. */
export interface RequestPart {
  /** The same in any version of the operation. */
  key: string;
  /** A parameter's. */
  name?: string;
  /** As a sentence names it. */
  title: string;
  node: SchemaNode;
  value: Json;
  /** What the schema takes another text in its place for. */
  read(text: string): Json;
  /** The request's matchers for it. */
  cursor: RuleCursor;
}

export interface ParameterDefault extends Required<Pick<RequestPart, 'key' | 'name' | 'title' | 'value'>> {
  place?: Place;
}

export interface ApiResponse {
  status: string;
  mediaType?: string;
  /** Absent where no schema is given. `writeOnly` properties are left out. */
  body?: Type;
  /** The names of its declared headers, in lower case. */
  headers: string[];
  /** Those of them that it always has. */
  requiredHeaders: string[];
  place?: Place;
}
