import { applyGenerators, type Interaction, type MessageInteraction, nearestNames } from '@readset/contract';
import { judgeMessage } from './judge-message';
import { messageProviderFor } from './message-provider-for';
import { type Problem, reasonOf } from './problem';
import type { ReplayContext } from './replay-context';
import { replayRequest } from './replay-request';
import { withOptionalFields } from '../with-optional-fields';
import { withinStates } from './within-states';

async function replayMessage(
  interaction: MessageInteraction,
  consumer: string,
  context: ReplayContext,
): Promise<Problem[] | undefined> {
  const { description, states } = interaction;
  const produce = messageProviderFor({ description, providerStates: states }, context);
  if (!produce) {
    const [nearest] = nearestNames(description, context.settings.messageProviders.keys());
    if (nearest === undefined) return undefined;
    return [
      { rule: 'replay-skipped', detail: `messageProviders has no function for it (the nearest is "${nearest}")` },
    ];
  }
  const expected = withOptionalFields(interaction, interaction.recording);
  return withinStates(states, consumer, context, (state) =>
    produce().then(
      (produced) => judgeMessage(applyGenerators(expected, { state, stateOnly: true }), produced, context.offer),
      (error: unknown) => [{ rule: 'replay-message-failed', detail: `no message was produced: ${reasonOf(error)}` }],
    ),
  );
}

/** Undefined where it was not run. */
export async function replayInteraction(
  interaction: Interaction,
  { consumer, producer }: { consumer: string; producer: string },
  context: ReplayContext,
): Promise<Problem[] | undefined> {
  const { offer, settings } = context;
  if (interaction.kind === 'unsupported' || interaction.unjudgeable) return undefined;
  // A contract with another producer is here only for a topic that both write.
  const isOurs = producer === offer.producer;
  if (interaction.kind === 'message') {
    const isOnOurTopic = interaction.topic !== undefined && Object.hasOwn(offer.topics, interaction.topic);
    return isOurs || isOnOurTopic ? replayMessage(interaction, consumer, context) : undefined;
  }
  const { baseUrl } = settings;
  if (!isOurs || !baseUrl) return undefined;
  return withinStates(interaction.states, consumer, context, (state) =>
    replayRequest(interaction, baseUrl, state, context),
  );
}
