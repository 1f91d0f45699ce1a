import type { ConsumerContract } from '../consumer-contract';
import type { JsonObject } from '../json';
import { interactionDocument } from './interaction-document';

/** The contract as a Pact V4 document. */
export function pactDocument({ consumer, producer, interactions, plugins }: ConsumerContract): JsonObject {
  return {
    consumer: { name: consumer },
    provider: { name: producer },
    interactions: interactions.map((interaction) => interactionDocument(interaction, true)),
    metadata: { pactSpecification: { version: '4.0' }, ...(plugins && { plugins }) },
  };
}
