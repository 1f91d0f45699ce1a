import type { Misreading } from '../format';
import type { EnumValue } from './parsing/declarations';
import type { ProtoEnum } from './proto-model';

/** Only the number is written, so a renamed value arrives and a renumbered one does not. */
export function enumMisreadings(reader: ProtoEnum, writer: ProtoEnum): Misreading[] {
  return [...writer.byNumber.values()].reverse().flatMap((written): Misreading[] => {
    const { name, number } = written;
    const arrives = reader.byNumber.get(number);
    const namesake = reader.byName.get(name);
    if (namesake?.number === number || (arrives && writer.byName.get(arrives.name)?.number === number)) return [];
    if (namesake || (arrives && writer.byName.has(arrives.name))) {
      const detail = `the writer's ${name} is number ${number}, which is ${arrives?.name ?? 'nothing'} to the reader`;
      return [{ rule: 'type-changed', detail, value: name }];
    }
    if (!arrives) {
      const fate = reader.closed ? 'is dropped' : 'arrives as a bare number';
      return [
        { rule: 'symbol-unknown', detail: `the reader's ${reader.label} lacks ${name}, which ${fate}`, value: name },
      ];
    }
    if (isRenamed(written, arrives, reader, writer)) return [];
    const detail = `${name} of the writer's ${writer.label} arrives as ${arrives.name} of ${reader.label}`;
    return [{ rule: 'symbol-unknown', detail, value: name }];
  });
}

/** Within one enum, any new name is a rename, unless the old one is reserved. In another enum, only a new prefix is. */
function isRenamed(written: EnumValue, arrives: EnumValue, reader: ProtoEnum, writer: ProtoEnum): boolean {
  if (writer.reservedNames.includes(arrives.name)) return false;
  const last = (name: string, separator: string): string => name.slice(name.lastIndexOf(separator) + 1);
  return last(reader.label, '.') === last(writer.label, '.') || last(written.name, '_') === last(arrives.name, '_');
}
