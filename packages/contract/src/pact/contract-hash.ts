import type { ConsumerContract, Interaction } from '../consumer-contract';
import { contentHash } from '../content-hash';
import { interactionDocument } from './interaction-document';

export function interactionHash(interaction: Interaction): string {
  return contentHash(interactionDocument(interaction));
}

/** The same whatever the order of the interactions, the version of the Pact files and the library that wrote them. */
export function contractHash({ consumer, producer, interactions }: ConsumerContract): string {
  return contentHash({ consumer, producer, interactions: [...new Set(interactions.map(interactionHash))].sort() });
}
