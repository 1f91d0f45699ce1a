import {
  channelOf,
  type ConsumerContract,
  type Finding,
  groupBy,
  type Interaction,
  type Replay,
} from '@readset/contract';
import * as v from 'valibot';
import { interactionId } from '../pacts/interaction-id';

const text = v.fallback(v.optional(v.string()), undefined);
const remarks = v.fallback(v.array(v.object({ identifier: text, description: text, message: text })), []);

const TestResultShape = v.object({
  interactionId: text,
  interactionDescription: text,
  success: v.fallback(v.optional(v.boolean()), undefined),
  mismatches: remarks,
  exceptions: remarks,
});

export const VerificationShape = v.object({
  success: v.boolean(),
  providerApplicationVersion: v.string(),
  /** Its form is up to the verifier. Anything but a list says nothing of single interactions. */
  testResults: v.fallback(v.optional(v.array(TestResultShape)), undefined),
});

type Verification = v.InferOutput<typeof VerificationShape>;
type TestResult = v.InferOutput<typeof TestResultShape>;

/** A verifier's result as a replay. */
export function replayFrom(contract: ConsumerContract, verification: Verification): Omit<Replay, 'contractHash'> {
  const { failures, untried } = itemize(contract, verification);
  const findings = verification.success || failures.length > 0 ? failures : [failure(contract)];
  return { success: findings.length === 0, findings, skipped: [...untried] };
}

/** A result that names no interaction is about the whole pact. An empty list means that none ran. */
function itemize(
  contract: ConsumerContract,
  { success, testResults }: Verification,
): { failures: Finding[]; untried: Set<string> } {
  const items = { failures: [] as Finding[], untried: new Set<string>() };
  if (!testResults || (testResults.length > 0 && !testResults.some(keyOf))) return items;
  const resultsOf = lookUp(contract, testResults);
  for (const interaction of contract.interactions) {
    const results = resultsOf(interaction);
    const failed = results.filter((result) => result.success === false);
    // A pending interaction can fail in a run that passes. That is no break, and no evidence either.
    if (results.length === 0 || (success && failed.length > 0)) items.untried.add(interaction.description);
    else if (failed.length > 0) items.failures.push(failure(contract, interaction, failed));
  }
  return items;
}

function keyOf({ interactionId: id, interactionDescription }: TestResult): string | undefined {
  return id || interactionDescription;
}

/** By id, or by description where the verifier gives no id. */
function lookUp(contract: ConsumerContract, results: TestResult[]): (interaction: Interaction) => TestResult[] {
  const byKey = groupBy(results, keyOf);
  return (interaction) => byKey.get(interactionId(contract, interaction)) ?? byKey.get(interaction.description) ?? [];
}

function failure(
  { consumer, producer }: ConsumerContract,
  interaction?: Interaction,
  results: TestResult[] = [],
): Finding {
  const details = results
    .flatMap(({ mismatches, exceptions }) => [...mismatches, ...exceptions])
    .map(({ identifier, description, message }) => [identifier, description ?? message].filter(Boolean).join(' '));
  const what = interaction ? `"${interaction.description}"` : 'all that it needs';
  return {
    rule: 'replay-failed',
    severity: 'break',
    blocking: true,
    channel: interaction && channelOf(interaction),
    interaction: interaction?.description,
    message: `Pact's verifier found that ${producer} does not give ${consumer} ${what}${details.length > 0 ? `: ${details.join('; ')}` : ''}.`,
    remedy: `See that verification in ${producer}'s build. A later one that passes replaces it.`,
  };
}
