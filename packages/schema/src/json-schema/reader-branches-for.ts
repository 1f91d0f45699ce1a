import type { RecordType, Type } from '../model';
import { kindsOfType } from './kinds-of-type';
import { misreadings } from './misreadings';

/** JSON carries no branch number, so a value goes to the branches of its kind that suit it best. */
export function readerBranchesFor(branches: Type[], writer: Type): Type[] {
  const sent = kindsOfType(writer);
  const ofKind = branches.filter((branch) => kindsOfType(branch).some((kind) => sent.includes(kind)));
  if (ofKind.length < 2) return ofKind;
  const scores = ofKind.map((branch) =>
    branch.kind === 'record' && writer.kind === 'record'
      ? likeness(branch, writer)
      : -misreadings(branch, writer).length,
  );
  const best = Math.max(...scores);
  const suited = ofKind.filter((_, index) => scores[index] === best);
  return writer.kind === 'record' ? suited : suited.slice(0, 1);
}

/** Tags that agree count first, then the same name, then having what the reader requires, then shared properties. */
function likeness(reader: RecordType, writer: RecordType): number {
  const written = new Map(writer.fields.map((field) => [field.name, field]));
  let score = reader.label === writer.label && reader.label !== 'object' ? 1e6 : 0;
  for (const { name, type, presence } of reader.fields) {
    const other = written.get(name);
    if (!other) score -= presence === 'always' ? 1e3 : 0.5;
    else if (type.kind !== 'enum' || other.type.kind !== 'enum') score += presence === other.presence ? 1.5 : 1;
    else score += other.type.symbols.some((symbol) => type.symbols.includes(symbol)) ? 1 : -1e9;
  }
  return score;
}
