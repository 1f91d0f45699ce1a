import { childPath, EACH_ITEM, EACH_VALUE, type Json } from '@readset/contract';
import type { Mismatch } from '../format';
import type { Place, RouteStep } from '../model';
import { witnessFor } from '../witness';
import { witnessBudget } from '../witness-budget';
import type { AvroField, AvroType } from './avro-type';

/** A reader's type and a writer's that meet somewhere in a message. */
export interface Meeting {
  reader: AvroType;
  writer: AvroType;
  path: string;
  readerPlace?: Place;
  writerPlace?: Place;
  /** The way here through the writer's schema. */
  from?: { parent: Meeting; step: RouteStep };
}

export interface Problem {
  rule: string;
  detail: string;
  at: Meeting;
  /** A value of `at.writer` that shows it, where the smallest would not. */
  value?: () => Json | undefined;
}

/** Judges one level of a meeting. It yields what is wrong there, and the meetings that lie directly below. */
export type Judge = (at: Meeting) => Iterable<Problem | Meeting>;

/** Visits each pair of types once, by its shortest path, so recursive and shared types cost no more than their size. */
export function* problemsBetween(reader: AvroType, writer: AvroType, judge: Judge): Generator<Problem> {
  const queue: Meeting[] = [{ reader, writer, path: '', readerPlace: reader.place, writerPlace: writer.place }];
  const seen = new Map<AvroType, Set<AvroType>>();
  for (const at of queue) {
    const partners = seen.get(at.reader) ?? new Set();
    if (partners.has(at.writer)) continue;
    seen.set(at.reader, partners.add(at.writer));
    for (const found of judge(at)) {
      if ('rule' in found) yield found;
      else queue.push(found);
    }
  }
}

export function hasProblem(reader: AvroType, writer: AvroType, judge: Judge): boolean {
  return !problemsBetween(reader, writer, judge).next().done;
}

export function findMismatches(reader: AvroType, writer: AvroType, judge: Judge): Mismatch[] {
  const ifAffordable = witnessBudget();
  return Array.from(problemsBetween(reader, writer, judge), ({ rule, detail, at, value }) => ({
    rule,
    detail,
    path: at.path,
    readerPlace: at.readerPlace,
    writerPlace: at.writerPlace,
    witness: ifAffordable(() => witnessFor(writer, routeTo(at), value?.())),
  }));
}

function routeTo(at: Meeting): RouteStep[] {
  const route: RouteStep[] = [];
  for (let link = at.from; link; link = link.parent.from) route.push(link.step);
  return route.reverse();
}

export function inFields(parent: Meeting, reader: AvroField, writer: AvroField): Meeting {
  return {
    reader: reader.type,
    writer: writer.type,
    path: childPath(parent.path, reader.key),
    readerPlace: reader.place,
    writerPlace: writer.place,
    from: { parent, step: { field: writer } },
  };
}

/** Where a reader's field has no partner: the writer's side stays on the record. */
export function atReaderField(parent: Meeting, field: AvroField): Meeting {
  return {
    ...parent,
    path: childPath(parent.path, field.key),
    readerPlace: field.place,
    writerPlace: parent.writer.place,
  };
}

export function inBranch(parent: Meeting, reader: AvroType, branch: AvroType): Meeting {
  return { ...parent, reader, writer: branch, from: { parent, step: { branch } } };
}

/** The meeting of two arrays' items or of two maps' values. Other types have none. */
export function inElements(parent: Meeting): Meeting[] {
  const { reader, writer } = parent;
  if (reader.avro === 'array' && writer.avro === 'array') {
    const path = childPath(parent.path, EACH_ITEM);
    return [{ ...parent, reader: reader.items, writer: writer.items, path, from: { parent, step: 'item' } }];
  }
  if (reader.avro === 'map' && writer.avro === 'map') {
    const path = childPath(parent.path, EACH_VALUE);
    return [{ ...parent, reader: reader.values, writer: writer.values, path, from: { parent, step: { key: 'key' } } }];
  }
  return [];
}
