import { createRequire } from 'node:module';
import { runNode } from '../../testing/run-readset';

/** The copy that Confluent's client uses. */
const load = createRequire(require.resolve('@confluentinc/schemaregistry'));
export const protobufEs = load('@bufbuild/protobuf');
export const wellKnown = load('@bufbuild/protobuf/wkt');

/** A folder's types, as generated code would hold them. */
export async function compileProtos(cwd: string) {
  const buf = require.resolve('@bufbuild/buf/bin/buf');
  const flags = ['--exclude-source-info', '--as-file-descriptor-set', '-o', '-#format=json'];
  const { stdout } = await runNode([buf, 'build', ...flags], { cwd });
  return protobufEs.createFileRegistry(protobufEs.fromJsonString(wellKnown.FileDescriptorSetSchema, stdout));
}
