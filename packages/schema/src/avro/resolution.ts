import {
  type AvroEnum,
  type AvroField,
  type AvroMeeting,
  type AvroNamed,
  type AvroRecord,
  type AvroType,
  isNamed,
} from './avro-type';
import { atReaderField, hasProblem, inBranch, inElements, inFields, type Problem } from '../find-mismatches';
import { simpleNameOf } from './names';
import { tellingValue } from './telling-value';

/** The types that each writer's type may be promoted to. */
const PROMOTIONS: Partial<Record<AvroType['avro'], AvroType['avro'][]>> = {
  int: ['long', 'float', 'double'],
  long: ['float', 'double'],
  float: ['double'],
  string: ['bytes'],
  bytes: ['string'],
};

/** Specification, "Schema Resolution", as Apache Avro applies it or as avsc does, which is stricter about names. */
export class Resolution {
  private readonly branchIndexes = new WeakMap<AvroType[], Map<string, AvroType[]>>();
  private readonly readable = new WeakMap<AvroType, WeakMap<AvroType, boolean>>();

  constructor(private readonly dialect: 'apache' | 'avsc') {}

  readonly judge = (at: AvroMeeting): Iterable<Problem | AvroMeeting> => {
    const { reader, writer } = at;
    if (writer.avro === 'union') return writer.branches.map((branch) => this.meet(inBranch(at, reader, branch), true));
    if (reader.avro === 'union' || !this.matches(reader, writer)) return [this.meet(at, false)];
    return this.judgeAlike(at);
  };

  /** The first branch that can read the writer's type; failing that, the first that was meant to. */
  branchFor(branches: AvroType[], writer: AvroType): AvroType | undefined {
    const candidates = this.indexOf(branches)
      .get(isNamed(writer) ? simpleNameOf(writer.fullName) : '')
      ?.filter((branch) => this.matches(branch, writer));
    const best = candidates && candidates.length > 1 && candidates.find((branch) => this.canRead(branch, writer));
    return best || candidates?.[0];
  }

  private meet(at: AvroMeeting, isBranch: boolean): Problem | AvroMeeting {
    const { reader, writer } = at;
    const partner = this.branchFor(reader.avro === 'union' ? reader.branches : [reader], writer);
    if (partner) return { ...at, reader: partner };
    const [only, another] = reader.avro === 'union' ? reader.branches.filter(({ avro }) => avro !== 'null') : [reader];
    const rival = another ? undefined : only;
    if (rival && isNamed(writer) && rival.avro === writer.avro) {
      const detail = `the writer's ${writer.label} is not the reader's ${rival.label}, which has no alias for it`;
      return { rule: 'name-changed', detail, at };
    }
    const detail = isBranch
      ? `the writer may send ${writer.label}, which the reader's ${reader.label} can't hold`
      : `the writer's ${writer.label} does not fit the reader's ${reader.label}`;
    const isScalar = !['record', 'list', 'map'].includes(writer.kind);
    return {
      rule: isBranch ? 'branch-missing' : 'type-changed',
      detail,
      at,
      value: () => (isScalar ? tellingValue(writer, rival) : undefined),
    };
  }

  private *judgeAlike(at: AvroMeeting): Generator<Problem | AvroMeeting> {
    const { reader, writer } = at;
    if (reader.avro === 'record' && writer.avro === 'record') {
      for (const field of reader.fields) yield* this.judgeField(at, field, writer);
    } else if (reader.avro === 'enum' && writer.avro === 'enum' && reader.defaultSymbol === undefined) {
      const unknown = unknownSymbols(reader, writer);
      const detail = `the reader's ${reader.label} lacks ${unknown.join(', ')} and has no default symbol`;
      if (unknown.length > 0) yield { rule: 'symbol-missing', detail, at, value: () => unknown[0] };
    } else if (reader.avro === 'fixed' && writer.avro === 'fixed' && reader.size !== writer.size) {
      const detail = `the writer's ${writer.label} has ${writer.size} bytes and the reader's has ${reader.size}`;
      yield { rule: 'type-changed', detail, at };
    }
    yield* inElements(at);
  }

  private *judgeField(at: AvroMeeting, field: AvroField, writer: AvroRecord): Generator<Problem | AvroMeeting> {
    const [partner, rival] = partnersOf(field, writer);
    if (partner && rival && this.dialect === 'avsc') {
      const detail = `the writer has both ${partner.name} and ${rival.name}, and the reader's ${field.name} answers to each`;
      yield { rule: 'alias-ambiguous', detail, at: inFields(at, field, rival) };
    } else if (partner) {
      yield inFields(at, field, partner);
    } else if (field.demanded) {
      const detail = `the writer has no ${field.name}, and the reader's has no default`;
      yield { rule: 'field-missing', detail, at: atReaderField(at, field) };
    }
  }

  private matches(reader: AvroType, writer: AvroType): boolean {
    if (reader.avro !== writer.avro) return PROMOTIONS[writer.avro]?.includes(reader.avro) ?? false;
    return !isNamed(reader) || !isNamed(writer) || this.namesMatch(reader, writer);
  }

  private namesMatch(reader: AvroNamed, writer: AvroNamed): boolean {
    if (reader.fullName === writer.fullName || reader.aliases.includes(writer.fullName)) return true;
    return this.dialect === 'apache' && simpleNameOf(reader.fullName) === simpleNameOf(writer.fullName);
  }

  private canRead(reader: AvroType, writer: AvroType): boolean {
    const verdicts = this.readable.get(reader) ?? new WeakMap<AvroType, boolean>();
    if (!verdicts.has(writer)) {
      // A recursive type is taken to be readable while it is being judged.
      this.readable.set(reader, verdicts.set(writer, true));
      verdicts.set(writer, !hasProblem(reader, writer, this.judge));
    }
    return verdicts.get(writer) === true;
  }

  /** Branches by the simple names that they answer to, so that two wide unions are not compared pair by pair. */
  private indexOf(branches: AvroType[]): Map<string, AvroType[]> {
    const known = this.branchIndexes.get(branches);
    if (known) return known;
    const index = new Map<string, AvroType[]>();
    for (const branch of branches) {
      const names = isNamed(branch) ? [branch.fullName, ...branch.aliases].map(simpleNameOf) : [''];
      for (const name of new Set(names)) index.set(name, [...(index.get(name) ?? []), branch]);
    }
    this.branchIndexes.set(branches, index);
    return index;
  }
}

/** The writer's fields that a reader's field answers to: the one with its name first, then those with an alias. */
export function partnersOf(field: AvroField, writer: AvroRecord): AvroField[] {
  return [...new Set([field.name, ...field.aliases])].flatMap((name) => writer.fieldsByName.get(name) ?? []);
}

export function unknownSymbols(reader: AvroEnum, writer: AvroEnum): string[] {
  const known = new Set(reader.symbols);
  return writer.symbols.filter((symbol) => !known.has(symbol));
}
