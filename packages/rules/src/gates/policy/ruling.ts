import type { Answer, Finding, Severity, Verdict } from '@readset/contract';
import { distinctBy } from '../distinct';

/** Something found, before anyone has decided whether it blocks. */
export interface Observation extends Omit<Finding, 'blocking' | 'excused'> {
  /** With the two applications, it is equal for the same problem in another version of either. */
  key: string;
}

export interface Ruling extends Observation, Pick<Finding, 'blocking' | 'excused'> {
  /** The application, other than the candidate, that it is about. */
  counterpart?: string;
}

const SEVERITIES: Severity[] = ['break', 'risk', 'unknown', 'note'];

export function ruleOn(observation: Observation, excused?: Finding['excused'], counterpart?: string): Ruling {
  if (observation.severity === 'note') return { ...observation, blocking: false, counterpart };
  return { ...observation, blocking: !excused, excused, counterpart };
}

export function excuse(ruling: Ruling, excused: Finding['excused']): Ruling {
  return ruling.blocking ? { ...ruling, blocking: false, excused } : ruling;
}

export function problemOf({ consumer, producer, key }: Observation): string {
  return JSON.stringify([consumer, producer, key]);
}

export function verdictOf(findings: Finding[]): Verdict {
  const blocking = findings.filter((finding) => finding.blocking);
  if (blocking.length === 0) return 'yes';
  return blocking.every(({ severity }) => severity === 'unknown') ? 'unknown' : 'no';
}

export function safeAfterOf(findings: Finding[]): string | undefined {
  const dates = findings.filter(({ blocking }) => blocking).map(({ until }) => until);
  return dates.includes(undefined) ? undefined : dates.sort((a, b) => Date.parse(b ?? '') - Date.parse(a ?? ''))[0];
}

/** Each problem is told once, for the version where it is worst and lasts longest. */
export function answerFrom(rulings: Ruling[]): Answer {
  const findings = distinctBy(rulings, (ruling) => [problemOf(ruling)], outranks)
    .sort(byGravity)
    .map(findingOf);
  const safeAfter = safeAfterOf(rulings);
  return { verdict: verdictOf(findings), ...(safeAfter && { safeAfter }), findings };
}

function outranks(a: Ruling, b: Ruling): boolean {
  return byGravity(a, b) === 0 ? endOf(a) > endOf(b) : byGravity(a, b) < 0;
}

function byGravity(a: Ruling, b: Ruling): number {
  return Number(b.blocking) - Number(a.blocking) || SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

function endOf({ until }: Ruling): number {
  return until === undefined ? Infinity : Date.parse(until);
}

function findingOf({ key: _key, counterpart: _counterpart, ...finding }: Ruling): Finding {
  return Object.fromEntries(Object.entries(finding).filter(([, value]) => value !== undefined)) as unknown as Finding;
}
