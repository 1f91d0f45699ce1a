import { type ConsumerContract, formatPath, type Offer, parsePath } from '@readset/contract';
import { closedObjectProblems } from './fields/closed-object-problems';
import type { Comparison } from './comparison';
import { decodingProblems } from './decoding-problems';
import { detectionOf, keyOf, type Setting, weightOf } from './detection-of';
import { fieldProblems } from './fields/field-problems';
import { type Pairing, pair } from './pairing/pairing';
import type { Problem } from './problem';
import type { Reading } from './reads/reading';
import { valueProblems } from './values/value-problems';
import { walkReads } from './walk/walk-reads';

interface Found {
  problem: Problem;
  where: Omit<Setting, 'consumer' | 'producer'>;
}

/**
 * Compares one contract with one producer version. `baseline`, an earlier version, shows changes that the contract
 * alone can't, such as a change of unit in a field that a consumer takes by name.
 */
export function compare(contract: ConsumerContract, offer: Offer, baseline?: Offer): Comparison {
  const { readings, problems, uncovered, eventTypes } = pair(contract, offer, baseline);
  const worst = new Map<string, Found & { variants: Set<string> }>();
  for (const each of foundIn(problems, readings)) {
    const key = keyOf(each.problem, each.where.channel);
    const known = worst.get(key) ?? { ...each, variants: new Set<string>() };
    if (each.problem.variant) known.variants.add(each.problem.variant);
    worst.set(key, rankOf(each.problem) > rankOf(known.problem) ? { ...known, ...each } : known);
  }
  const names = { consumer: contract.consumer, producer: offer.producer };
  return {
    detections: [...worst.values()]
      .sort((a, b) => rankOf(b.problem) - rankOf(a.problem))
      .map(({ problem, where: { channel, interaction, source, root }, variants }) => ({
        ...detectionOf(problem, { ...names, channel, interaction, source, root }),
        ...(variants.size > 0 && { variants: [...variants] }),
      })),
    uncovered,
    eventTypes,
  };
}

/** One at a time, since thousands of interactions may each meet the same hundreds of problems. */
function* foundIn(problems: Pairing['problems'], readings: Reading[]): Iterable<Found> {
  for (const problem of problems) yield { problem, where: problem };
  for (const reading of readings) {
    const where = { ...reading, root: reading.roots.writer };
    for (const problem of problemsOf(reading)) yield { problem, where };
  }
}

function problemsOf(reading: Reading): Problem[] {
  const failures = decodingProblems(reading);
  const { fields, values, objects } = walkReads(reading);
  const misreadings = [
    ...fields.flatMap((stop) => fieldProblems(stop, reading)),
    ...values.flatMap((stop) => valueProblems(stop, reading)),
    ...objects.flatMap((stop) => closedObjectProblems(stop, reading)),
  ];
  // Once decoding fails at a path, or its number carries another field, how the value differs is beside the point.
  const isCause = ({ rule }: Problem): boolean => rule === 'field-renumbered';
  const failed = new Set(failures.map(({ path }) => path));
  const moved = new Set(misreadings.filter(isCause).map(({ path }) => path));
  const isMoot = (problem: Problem): boolean =>
    pathsTo(problem.path).some((path) => failed.has(path) || (moved.has(path) && !isCause(problem)));
  return [...failures, ...misreadings.filter((problem) => !isMoot(problem))];
}

function pathsTo(path: string): string[] {
  return parsePath(path).map((_step, index, steps) => formatPath(steps.slice(0, index + 1)));
}

/** Where several interactions meet one problem, the least tolerant speaks for them all. */
function rankOf(problem: Problem): number {
  const { severity, producersAlone } = weightOf(problem);
  const rank = severity === 'break' ? 6 : severity === 'note' ? 0 : producersAlone ? 2 : 4;
  return rank + (problem.need?.isRead ? 1 : 0);
}
