import type {
  ConsumerContract,
  Decoding,
  Interaction,
  Offer,
  RecordedField,
  Recording,
  SchemaSource,
} from '@readset/contract';

export const TOPIC = 'orders.order-placed';
export const READ_AT = 'src/handler.ts:7';

const sourceOf =
  (format: SchemaSource['format'], main: string) =>
  (schema: unknown, type?: string): SchemaSource => ({
    format,
    main,
    files: { [main]: typeof schema === 'string' ? schema : JSON.stringify(schema, null, 2) },
    type,
  });

export const avro = sourceOf('avro', 'event.avsc');
export const proto = sourceOf('protobuf', 'event.proto');
export const jsonSchema = sourceOf('json-schema', 'event.json');
export const openapi = sourceOf('openapi', 'openapi.yaml');

/** A path alone is a plain read. An object is read too, unless it has `maybe`. */
export type Use = string | RecordedField;

export interface Recorded
  extends Partial<Pick<Recording, 'mentions' | 'ignores' | 'type' | 'choices' | 'tombstone' | 'unseen'>> {
  reads: Use[];
  schema?: SchemaSource;
  decoding?: Decoding;
  /** Makes it an HTTP interaction, such as `GET /orders/o-1`. */
  request?: string;
  status?: number;
}

function interactionOf(
  { reads, schema, decoding = 'resolve', request, status = 200, ...rest }: Recorded,
  index: number,
): Interaction {
  const fields = reads.map((use) =>
    typeof use === 'string' ? { path: use, read: READ_AT } : use.maybe ? use : { read: READ_AT, ...use },
  );
  const recording: Recording = { format: 1, fields, reader: schema && { schema, decoding }, ...rest };
  const common = { description: `interaction ${index + 1}`, states: [], recording };
  if (!request) return { ...common, kind: 'message', topic: TOPIC };
  const [method = '', path = ''] = request.split(' ');
  const body = { kind: 'json', contentType: 'application/json', value: {} } as const;
  return { ...common, kind: 'http', request: { method, path }, response: { status, body } };
}

export function recordedContract(...interactions: Recorded[]): ConsumerContract {
  return { consumer: 'billing', producer: 'checkout', interactions: interactions.map(interactionOf) };
}

export function offerOf(...schemas: SchemaSource[]): Offer {
  const events = schemas.filter(({ format }) => format !== 'openapi');
  const topics: Offer['topics'] = events.length > 0 ? { [TOPIC]: { schemas: events } } : {};
  return { producer: 'checkout', topics, openapi: schemas.find(({ format }) => format === 'openapi') };
}
