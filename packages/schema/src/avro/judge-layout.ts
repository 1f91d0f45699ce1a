import type { AvroMeeting, AvroRecord, AvroType, AvroUnion } from './avro-type';
import { atReaderField, inBranch, inElements, inFields, type Problem } from '../find-mismatches';
import { tellingValue } from './telling-value';
import { tagOf } from './union-of';

/** Specification, "Binary Encoding": types with the same layout are written alike at their own level. */
function layoutOf(type: AvroType): string {
  if (type.avro === 'fixed') return `fixed ${type.size}`;
  if (type.avro === 'int') return 'long';
  return type.avro === 'string' ? 'bytes' : type.avro;
}

/** For a reader that never sees the writer's schema, and so finds fields, branches and symbols by position alone. */
export function judgeLayout(at: AvroMeeting): Iterable<Problem | AvroMeeting> {
  const { reader, writer } = at;
  if (layoutOf(reader) !== layoutOf(writer)) {
    const problem = changed(at, `the writer's ${writer.label} is not laid out like the reader's ${reader.label}`);
    // A branch number of one can pass for a length of one, so against a union the smallest value tells more.
    return [reader.avro === 'union' || writer.avro === 'union' ? { ...problem, value: undefined } : problem];
  }
  if (reader.avro === 'record' && writer.avro === 'record') return judgeFields(at, reader, writer);
  if (reader.avro === 'union' && writer.avro === 'union') return judgeBranches(at, reader, writer);
  if (reader.avro === 'enum' && writer.avro === 'enum' && writer.symbols.length > reader.symbols.length) {
    return [changed(at, `the writer's ${writer.label} has more symbols than the reader's`)];
  }
  return inElements(at);
}

function* judgeFields(at: AvroMeeting, reader: AvroRecord, writer: AvroRecord): Generator<Problem | AvroMeeting> {
  const isSameLength = reader.fields.length === writer.fields.length;
  let previous = -1;
  for (const field of reader.fields) {
    const namesake = writer.fieldsByName.get(field.name);
    const inPlace = writer.fields[field.position];
    // A field that is only pushed along by an added or removed one is not to blame.
    const hasMoved = namesake && (isSameLength ? namesake !== inPlace : namesake.position < previous);
    previous = namesake?.position ?? previous;
    if (hasMoved) {
      const detail = `${field.name} is the writer's field ${namesake.position + 1} and the reader's field ${field.position + 1}`;
      yield changed(inFields(at, field, namesake), detail);
    } else if (namesake) {
      yield inFields(at, field, namesake);
    } else if (inPlace && isSameLength && !reader.fieldsByName.has(inPlace.name)) {
      // Only the name changed, and names are not written.
      yield inFields(at, field, inPlace);
    } else {
      yield changed(atReaderField(at, field), `the writer has no ${field.name}, which the reader expects in the bytes`);
    }
  }
  if (isSameLength) return;
  for (const field of writer.fields.filter(({ name }) => !reader.fieldsByName.has(name))) {
    const where = { ...inFields(at, field, field), readerPlace: reader.place };
    yield changed(where, `the writer adds ${field.name}, which the reader can't skip`);
  }
}

function judgeBranches(at: AvroMeeting, reader: AvroUnion, writer: AvroUnion): (Problem | AvroMeeting)[] {
  const tags = new Set(reader.branches.map(tagOf));
  return writer.branches.map((branch, position) => {
    const inPlace = reader.branches[position];
    if (inPlace && (tagOf(inPlace) === tagOf(branch) || !tags.has(tagOf(branch)))) return inBranch(at, inPlace, branch);
    const detail = `${branch.label} is branch ${position + 1} of the writer's union, but not of the reader's ${reader.label}`;
    return changed(inBranch(at, reader, branch), detail);
  });
}

function changed(at: AvroMeeting, detail: string): Problem {
  return { rule: 'layout-changed', detail, at, value: () => tellingValue(at.writer) };
}
