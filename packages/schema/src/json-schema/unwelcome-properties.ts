import type { Mismatch } from '../format';
import { findMismatches, inBranch, inElements, inFields, type Meeting, type Problem } from '../find-mismatches';
import type { Type } from '../model';
import { readerBranchesFor } from './reader-branches-for';
import { refuses } from './refuses';

/** The properties that the writer lists and that a closed object of the reader refuses. */
export function unwelcomeProperties(reader: Type, writer: Type): Mismatch[] {
  return findMismatches(reader, writer, judgeProperties);
}

function judgeProperties(at: Meeting): (Problem | Meeting)[] {
  const { reader, writer } = at;
  if (writer.kind === 'union') return writer.branches.map((branch) => inBranch(at, reader, branch));
  if (reader.kind === 'union') {
    const [branch] = readerBranchesFor(reader.branches, writer);
    return branch ? [{ ...at, reader: branch }] : [];
  }
  if (reader.kind !== 'record' && reader.kind !== 'map') return inElements(at);
  const unlisted = reader.kind === 'map' ? reader.values : reader.others;
  if (writer.kind !== 'record') {
    return unlisted ? inElements({ ...at, reader: { kind: 'map', label: reader.label, values: unlisted } }) : [];
  }
  const listed = new Map(reader.kind === 'record' ? reader.fields.map((field) => [field.name, field]) : []);
  return writer.fields.flatMap((field): (Problem | Meeting)[] => {
    const own = listed.get(field.name);
    if (own) return [inFields(at, own, field)];
    const inField = { ...inFields(at, field, field), readerPlace: reader.place };
    if (!refuses(reader, field.name)) return unlisted ? [{ ...inField, reader: unlisted }] : [];
    const detail = "the writer may send it, and the reader's schema is closed to properties that it does not list";
    return [{ rule: 'field-not-allowed', detail, at: inField }];
  });
}
