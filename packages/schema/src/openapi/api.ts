import type { HttpRequest, SchemaSource } from '@readset/contract';
import type { Mismatch } from '../format';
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
  responses: ApiResponse[];
  /** By exact status, then its range, then `default`; then likewise by media type. */
  responseFor(status: number, mediaType?: string): ApiResponse | 'no-status' | 'no-media-type';
  /** Why the producer would refuse this request: its parameters, headers and body. */
  requestMismatches(request: HttpRequest): Mismatch[];
  /** For each way to meet its `security`, what the request lacks, such as `bearer authorization`. */
  missingCredentials(request: HttpRequest): string[][];
}

export interface ApiResponse {
  status: string;
  mediaType?: string;
  /** Absent where no schema is given. `writeOnly` properties are left out. */
  body?: Type;
  /** The names of its declared headers, in lower case. */
  headers: string[];
  place?: Place;
}
