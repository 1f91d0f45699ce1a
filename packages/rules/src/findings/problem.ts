import { type Json, type Severity, stringifyJson } from '@readset/contract';
import type { Misreading, Place, Route } from '@readset/schema';
import type { RuleId } from './catalogue';
import type { Detection } from './comparison';
import type { Need } from './reads/need';

/** The facts of a finding, before it has a sentence. */
export interface Problem
  extends Pick<Detection, 'producersAlone' | 'needsBaseline' | 'setting' | 'eventType' | 'isLookalike'> {
  rule: RuleId;
  /** By default the rule's. */
  severity?: Severity;
  path: string;
  /** The read that it harms. */
  need?: Need;
  /** The consumer's line, where no read gives one. */
  location?: string;
  /** The consumer's decoder fails, so it is a break whatever the code reads. */
  failsDecoding?: true;
  /** Completes "billing reads amount, but …", or with no `need` and no decoding failure, "billing …". */
  detail: string;
  /** Tells it from other problems of this rule at this path. */
  instance?: string;
  /** As `ValueStop.variant`. */
  variant?: string;
  place?: Place;
  /** A message that shows it, or how to make one. */
  witness?: { message: Json } | { route: Route; leaf?: Json };
}

/** A problem with a field, before it has that field's path. */
export type Facts = Omit<Problem, 'path' | 'need'>;

/** A problem with one type of value, and a `value` that shows it. */
export type Doubt = Omit<Facts, 'witness' | 'place'> & { value?: Json };

export function doubtOf(misreading: Misreading): Doubt {
  const isOfSymbol = misreading.rule.startsWith('symbol');
  return isOfSymbol ? { ...misreading, instance: stringifyJson(misreading.value ?? null) } : misreading;
}
