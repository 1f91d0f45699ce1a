import type { Advice } from '../format';
import { inBranch, inElements, inFields, type Problem, problemsBetween } from '../find-mismatches';
import type { AvroMeeting } from './avro-type';
import type { AvroSchema } from './parse-avro';

/** An enum needs its default symbol from the start: it is the old reader's that counts when a symbol is added. */
export function avroAdvice({ root }: AvroSchema): Advice[] {
  return Array.from(problemsBetween(root, root, judgeEnums), ({ rule, detail, at }) => ({
    rule,
    detail,
    path: at.path,
    place: at.reader.place,
  }));
}

function judgeEnums(at: AvroMeeting): (Problem | AvroMeeting)[] {
  const type = at.reader;
  if (type.avro === 'record') return type.fields.map((field) => inFields(at, field, field));
  if (type.avro === 'union') return type.branches.map((branch) => inBranch(at, branch, branch));
  if (type.avro !== 'enum' || type.defaultSymbol !== undefined) return inElements(at);
  const detail = `${type.label} has no default symbol, so adding a symbol will break its readers`;
  return [{ rule: 'enum-without-default', detail, at }];
}
