import type { MaybeReason, SchemaSource } from '@readset/contract';
import { locate, type Type, witnessFor } from '@readset/schema';
import { RULES, type Rule } from './catalogue';
import type { Detection } from './comparison';
import type { Problem } from './problem';

export const MAYBE_REASONS: Record<MaybeReason, string> = {
  'not-in-example': 'the code asks for it, though the example lacks it',
  copied: 'its object is copied whole',
  untracked: 'the payload is decoded by something that is not tracked',
  'untested-code': 'code that no test ran names it',
};

export interface Setting {
  consumer: string;
  producer: string;
  channel: string;
  interaction?: string;
  source: SchemaSource;
  /** The type of the producer's payload. */
  root?: Type;
}

/** What is only maybe read lowers a finding to a risk that is the producer's alone. */
export function weightOf({
  rule,
  severity = RULES[rule].severity,
  need,
  failsDecoding,
  producersAlone,
}: Problem): Pick<Detection, 'severity' | 'producersAlone'> {
  if (failsDecoding) return { severity: 'break' };
  if (severity === 'note') return { severity };
  if (need && !need.isRead) return { severity: 'risk', producersAlone: true };
  return { severity, ...(producersAlone && { producersAlone }) };
}

export function keyOf({ rule, path, instance }: Problem, channel: string): string {
  // A path parameter may be renamed without any change to the operation.
  return JSON.stringify([channel.replace(/\{[^}]*\}/g, '{}'), rule, path, instance]);
}

/** The one place where a problem's facts become its sentences. */
export function detectionOf(problem: Problem, { source, root, ...names }: Setting): Detection {
  const { rule, path, need, witness, needsBaseline, setting, eventType, isLookalike } = problem;
  const weight = weightOf(problem);
  const message =
    witness && ('message' in witness ? witness.message : root && witnessFor(root, witness.route, witness.leaf));
  const detection: Detection = {
    rule,
    ...weight,
    ...names,
    field: path || undefined,
    location: need?.location ?? problem.location,
    ...locate(source, problem.place),
    witness: weight.severity === 'note' ? undefined : message,
    message: sentenceOf(problem, names.consumer),
    remedy: weight.severity === 'note' && !setting ? undefined : remedyOf(problem, names.consumer, names.producer),
    key: keyOf(problem, names.channel),
    needsBaseline,
    setting,
    eventType,
    isLookalike,
  };
  return Object.fromEntries(
    Object.entries(detection).filter(([, value]) => value !== undefined),
  ) as unknown as Detection;
}

function sentenceOf({ rule, path, need, detail, failsDecoding }: Problem, consumer: string): string {
  if (failsDecoding && rule === 'field-missing') {
    return need?.isRead
      ? `${consumer} reads ${path}, but the producer's schema has no such field, and ${consumer} can't decode without it.`
      : `${consumer} does not read ${path}, but its own schema lists it with no default, so it can't decode a message that lacks it.`;
  }
  if (failsDecoding) return `${consumer} can't decode the message: ${path ? `at ${path}, ` : ''}${detail}.`;
  if (!need) return `${consumer} ${detail}.`;
  const subject = path || 'the payload';
  if (need.isRead || !need.reason) return `${consumer} reads ${subject}, but ${detail}.`;
  return `${consumer} may read ${subject} (${MAYBE_REASONS[need.reason]}), but ${detail}.`;
}

function remedyOf(
  { rule, path, need, failsDecoding }: Problem,
  consumer: string,
  producer: string,
): string | undefined {
  const field = path || 'the payload';
  if (failsDecoding && rule === 'field-missing' && !need?.isRead) {
    return `Give ${field} a default in ${consumer}'s schema, or trim it from that schema, and deploy ${consumer} first.`;
  }
  if (!failsDecoding && need && !need.isRead) {
    return `If ${consumer} does not need it, add .ignores('${field}') to its test; or accept the risk in readset.yaml.`;
  }
  return (RULES[rule] as Rule).remedy?.({ consumer, producer, field });
}
