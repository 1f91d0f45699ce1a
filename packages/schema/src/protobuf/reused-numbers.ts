import type { Mismatch } from '../format';
import type { Schema } from '../model';
import { type Member, numberedTypes } from './numbered-types';
import { elementOf, type NamedType, type ProtoSchema } from './proto-model';
import { familyOf } from './wire-types';

/** The candidate's numbers that meant something else in `history`, which is oldest first. Other formats have none. */
export function reusedNumbers(history: Schema[], candidate: Schema): Mismatch[] {
  const isProto = (schema: Schema): schema is ProtoSchema => schema.source.format === 'protobuf';
  if (!isProto(candidate)) return [];
  const newestFirst = history.filter(isProto).reverse();
  return numberedTypes(candidate).flatMap(({ type, pathOf }) => {
    const versions = newestFirst
      .flatMap((earlier) => formerSelf(type, candidate, earlier) ?? [])
      .filter(({ kind }) => kind === type.kind);
    return [...type.byNumber.values()].flatMap((member: Member) => {
      const former = formerUse(member, type, versions);
      if (!former) return [];
      const was = 'number' in former ? described(former) : 'reserved';
      return {
        rule: 'number-reused',
        path: pathOf(member),
        detail: `number ${member.number} of ${type.label} was ${was} and is now ${described(member)}`,
        readerPlace: former.place,
        writerPlace: member.place,
      };
    });
  });
}

/** No name is on the wire, so a type keeps its past when its package changes, and a topic's message when it is renamed. */
function formerSelf(type: NamedType, { root }: ProtoSchema, earlier: ProtoSchema): NamedType | undefined {
  const packageOf = ({ label, localName }: NamedType): string => label.slice(0, -localName.length);
  const moved = packageOf(type) === packageOf(root) ? packageOf(earlier.root) + type.localName : type.label;
  return earlier.types.get(type.label) ?? earlier.types.get(moved) ?? (type === root ? earlier.root : undefined);
}

/**
 * Follows a number back in time. From one version to the next, a new name alone is a rename and a new type alone is a
 * change of type. Once the number has stood empty, either one is another field. So is a name that has changed places.
 */
function formerUse(member: Member, owner: NamedType, newestFirst: NamedType[]): Member | NamedType | undefined {
  let [later, laterOwner] = [member, owner];
  let stoodEmpty = false;
  let reservedIn: NamedType | undefined;
  for (const version of newestFirst) {
    const earlier = version.byNumber.get(member.number);
    if (!earlier) {
      stoodEmpty = true;
      if (version.reservedNumbers.has(member.number)) reservedIn = version;
      continue;
    }
    const renamed = spelling(earlier) !== spelling(later);
    const retyped = encoding(earlier) !== encoding(later);
    const swapped = renamed && declares(version, later) && declares(laterOwner, earlier);
    if (swapped || (stoodEmpty ? renamed || retyped : renamed && retyped)) return earlier;
    [later, laterOwner, stoodEmpty, reservedIn] = [earlier, version, false, undefined];
  }
  return reservedIn;
}

function declares({ byNumber }: NamedType, member: Member): boolean {
  return [...byNumber.values()].some(({ name }) => name === member.name);
}

function spelling({ name }: Member): string {
  return name.replaceAll('_', '').toLowerCase();
}

function encoding(member: Member): string {
  return 'type' in member ? familyOf(elementOf(member.type)) : 'enum value';
}

function described(member: Member): string {
  return 'type' in member ? `${member.type.label} ${member.name}` : member.name;
}
