import { protobufFormat } from '../protobuf-format';
import type { ProtoSchema } from '../proto-model';

/** A proto3 file, unless the text says otherwise. Its first line is the text's. */
export function proto(text: string, imports: Record<string, string> = {}, type?: string): ProtoSchema {
  const withSyntax = (body: string): string =>
    /^\W*(syntax|edition)/.test(body) ? body : `syntax = "proto3"; ${body}`;
  const files = Object.entries({ ...imports, 'main.proto': text }).map(([path, body]) => [path, withSyntax(body)]);
  return protobufFormat.parse({
    format: 'protobuf',
    main: 'main.proto',
    files: Object.fromEntries(files),
    type,
  }) as ProtoSchema;
}

/** A file whose one message has these fields. It is proto2 if any is required, or the text starts with "2:". */
export function message(fields: string): ProtoSchema {
  const syntax = /^2:|required /.test(fields) ? 'proto2' : 'proto3';
  return proto(`syntax = "${syntax}"; message M { ${fields.replace(/^2:/, '')} }`);
}
