import { childPath, EACH_ITEM, EACH_VALUE, type Json } from '@readset/contract';
import type { Mismatch } from './format';
import type { Field, Place, RouteStep, Type } from './model';
import { PairSet } from './pair-set';
import { witnessFor } from './witness';
import { witnessBudget } from './witness-budget';

/** A reader's type and a writer's that meet somewhere in a message. */
export interface Meeting<T extends Type = Type> {
  reader: T;
  writer: T;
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
export type Judge<T extends Type> = (at: Meeting<T>) => Iterable<Problem | Meeting<T>>;

type FieldOf<T extends Type> = Field & { type: T };

/** Visits each pair of types once, by its shortest path, so recursive and shared types cost no more than their size. */
export function* problemsBetween<T extends Type>(reader: T, writer: T, judge: Judge<T>): Generator<Problem> {
  const queue: Meeting<T>[] = [{ reader, writer, path: '', readerPlace: reader.place, writerPlace: writer.place }];
  const met = new PairSet<T>();
  for (const at of queue) {
    if (!met.add(at.reader, at.writer)) continue;
    for (const found of judge(at)) {
      if ('rule' in found) yield found;
      else queue.push(found);
    }
  }
}

export function hasProblem<T extends Type>(reader: T, writer: T, judge: Judge<T>): boolean {
  return !problemsBetween(reader, writer, judge).next().done;
}

export function findMismatches<T extends Type>(reader: T, writer: T, judge: Judge<T>): Mismatch[] {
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

export function inFields<T extends Type>(parent: Meeting<T>, reader: FieldOf<T>, writer: FieldOf<T>): Meeting<T> {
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
export function atReaderField<T extends Type>(parent: Meeting<T>, field: Field): Meeting<T> {
  return {
    ...parent,
    path: childPath(parent.path, field.key),
    readerPlace: field.place,
    writerPlace: parent.writer.place,
  };
}

export function inBranch<T extends Type>(parent: Meeting<T>, reader: T, branch: T): Meeting<T> {
  return { ...parent, reader, writer: branch, from: { parent, step: { branch } } };
}

/** The meeting of two arrays' items or of two maps' values. Other types have none. */
export function inElements<T extends Type>(parent: Meeting<T>): Meeting<T>[] {
  const { reader, writer } = parent;
  if (reader.kind === 'list' && writer.kind === 'list') {
    const path = childPath(parent.path, EACH_ITEM);
    return [{ ...parent, reader: reader.items as T, writer: writer.items as T, path, from: { parent, step: 'item' } }];
  }
  if (reader.kind === 'map' && writer.kind === 'map') {
    const path = childPath(parent.path, EACH_VALUE);
    return [
      {
        ...parent,
        reader: reader.values as T,
        writer: writer.values as T,
        path,
        from: { parent, step: { key: 'key' } },
      },
    ];
  }
  return [];
}
