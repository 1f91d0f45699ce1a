import type { Type } from '../../model';
import type { SchemaNode } from '../schema-node';

/** A scalar, list, map or record keeps the schemas that it was merged from. */
export type JsonType = Type & { nodes?: SchemaNode[] };
