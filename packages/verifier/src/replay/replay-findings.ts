import {
  type Acceptance,
  channelOf,
  type Difference,
  type Finding,
  formatPath,
  type Interaction,
  type Offer,
  parsePath,
} from '@readset/contract';
import { isAccepted } from '@readset/rules';
import { parseApi } from '@readset/schema';
import type { Problem } from './problem';
import { readTree, useAt } from './read-tree';
import type { ReplayContext } from './replay-context';
import { REPLAY_RULES } from './replay-rules';

const PART_NAMES = { header: 'the header', metadata: 'the metadata', query: 'the parameter' } as Record<string, string>;

const SCHEMA_RULES: Partial<Record<Difference['cause'], string>> = {
  missing: 'field-missing',
  unexpected: 'field-added',
};

const UNSHOWN_KEY_REMEDY =
  "Add it to the consumer's example, to show that its validator takes it, or accept the rule field-added.";

function hasSchema(interaction: Interaction, { openapi, topics }: Offer): boolean {
  if (interaction.kind !== 'message') return openapi !== undefined;
  return Boolean(topics[interaction.topic ?? '']?.schemas.length);
}

function offeredChannel(interaction: Interaction, { openapi }: Offer): string | undefined {
  const request = interaction.kind === 'http' ? interaction.request : undefined;
  const operation = openapi && request && parseApi(openapi).operationFor(request.method, request.path);
  return operation?.channel ?? channelOf(interaction);
}

function subjectOf({ part, path }: Difference): string {
  if (path === '') return `the ${part}`;
  return part === 'body' ? path : `${PART_NAMES[part]} ${path}`;
}

function remedyFor(problem: Problem, { states }: Interaction, { settings }: ReplayContext): string | undefined {
  const unset = states.find(({ name }) => !settings.stateUrl && !settings.stateHandlers.has(name));
  if (problem.rule === 'replay-no-response') return "See the producer's log. If it is only slow, raise --timeout.";
  if (problem.rule !== 'replay-mismatch') return undefined;
  if (problem.difference.part === 'metadata') return 'Give the message its metadata, with providerWithMetadata.';
  if (unset)
    return `Nothing set up the state "${unset.name}". If the producer needs it, give --state-url or a state handler.`;
  return 'Have the producer give what the consumer needs, or change the consumer and deploy it first.';
}

/** A field that fails in many items of a list is told once. */
export function replayFindings(
  problems: Problem[],
  interaction: Interaction,
  consumer: string,
  context: ReplayContext,
  acceptances: Acceptance[],
): Finding[] {
  const { producer } = context.offer;
  const { description, recording } = interaction;
  const tree = recording && readTree(recording);
  const findings = new Map<string, Finding>();

  for (const problem of problems) {
    const { rule } = problem;
    const difference = 'difference' in problem ? problem.difference : undefined;
    const field =
      difference?.part === 'body' && difference.path !== '' ? formatPath(parsePath(difference.path)) : undefined;
    const detail =
      'detail' in problem ? problem.detail : `${subjectOf(problem.difference)}: ${problem.difference.message}`;
    const key = `${rule} ${field ?? detail}`;
    if (findings.has(key)) continue;

    const use = tree && useAt(tree, difference?.part === 'body' ? difference.path : '');
    // Where a schema can tell, only its baseline shows whether such a key is new.
    if (use?.isOnlyListed && hasSchema(interaction, context.offer)) continue;
    const { severity } = REPLAY_RULES[rule];
    const finding: Finding = {
      rule,
      severity,
      blocking: severity !== 'note',
      consumer,
      producer,
      channel: offeredChannel(interaction, context.offer),
      interaction: description,
      field,
      location: use?.location,
      message: `Replaying ${consumer}'s "${description}": ${detail}.`,
      remedy: use?.isOnlyListed ? UNSHOWN_KEY_REMEDY : remedyFor(problem, interaction, context),
    };
    // The loss of a field that is only maybe read is a risk, which is accepted under the schema check's rule as well.
    const names = [rule, (difference && SCHEMA_RULES[difference.cause]) ?? 'type-changed'];
    const isExcused =
      use?.isSurelyRead === false && names.some((name) => isAccepted({ ...finding, key, rule: name }, acceptances));
    findings.set(key, isExcused ? { ...finding, severity: 'risk', blocking: false, excused: 'accepted' } : finding);
  }
  return [...findings.values()];
}
