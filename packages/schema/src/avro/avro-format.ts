import type { Decoding } from '@readset/contract';
import type { Format, Mismatch } from '../format';
import { avroAdvice } from './avro-advice';
import { avroMisreadings } from './avro-misreadings';
import type { AvroField, AvroRecord, AvroType } from './avro-type';
import { findMismatches, hasProblem } from '../find-mismatches';
import { gatherAvro } from './gather-avro';
import { judgeLayout } from './judge-layout';
import { type AvroSchema, parseAvro } from './parse-avro';
import { partnersOf, Resolution } from './resolution';
import { tagOf } from './union-of';
import { unloadableDefaults } from './unloadable-defaults';

const apache = new Resolution('apache');
const avsc = new Resolution('avsc');

export const avroFormat: Format = {
  gather: gatherAvro,
  parse: parseAvro,
  misreadings: avroMisreadings,
  advice: avroAdvice,

  incompatibilities(reader: AvroSchema, writer: AvroSchema): Mismatch[] {
    return findMismatches(reader.root, writer.root, apache.judge);
  },

  decodingFailures(reader: AvroSchema, writer: AvroSchema, decoding: Decoding): Mismatch[] {
    if (decoding === 'fixed') return findMismatches(reader.root, writer.root, judgeLayout);
    const unresolved = decoding === 'resolve' ? findMismatches(reader.root, writer.root, avsc.judge) : [];
    return [...unloadableDefaults(reader, writer), ...unresolved];
  },

  writerFieldFor(field: AvroField, reader: AvroRecord, writer: AvroRecord, decoding: Decoding): AvroField | undefined {
    if (decoding === 'resolve') return partnersOf(field, writer)[0];
    const namesake = writer.fieldsByName.get(field.name);
    // Once the layout has changed, which is reported apart, pairing by position would only add noise.
    const isRenamed = decoding === 'fixed' && !namesake && reader.fields.length === writer.fields.length;
    return isRenamed ? writer.fields[field.position] : namesake;
  },

  readerBranchesFor(branches: AvroType[], writer: AvroType, decoding: Decoding): AvroType[] {
    if (decoding === 'resolve') return [avsc.branchFor(branches, writer) ?? []].flat();
    const namesake = branches.find((branch) => tagOf(branch) === tagOf(writer));
    if (namesake) return [namesake];
    const isLaidOutAlike = (branch: AvroType): boolean => !hasProblem(branch, writer, judgeLayout);
    return decoding === 'fixed' ? branches.filter(isLaidOutAlike) : [];
  },

  codec(schema: AvroSchema) {
    return (require('./avro-codec') as typeof import('./avro-codec')).avroCodec(schema);
  },
};
