import { type ConsumerContract, contractHash, type Interaction } from '@readset/contract';

/** The `_id` by which a verifier says what it ran. It is the same in every version of Pact's format. */
export function interactionId(contract: ConsumerContract, interaction: Interaction): string {
  return contractHash({ ...contract, interactions: [interaction] });
}
