import type { Interaction } from './consumer-contract';

/** Its topic, or its request's method and path. */
export function channelOf(interaction: Interaction): string | undefined {
  if (interaction.kind === 'http') return `${interaction.request.method} ${interaction.request.path}`;
  return interaction.kind === 'message' ? interaction.topic : undefined;
}
