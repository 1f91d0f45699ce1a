import type { ConsumerContract } from '../consumer-contract';
import { contentHash } from '../content-hash';
import { groupBy } from '../group-by';
import { interactionHash } from './contract-hash';

/** Without duplicates, in an order of code units, which no locale changes. */
function distinctInOrder<T>(items: T[], keyOf: (item: T) => string): T[] {
  const byKey = new Map(items.map((item) => [keyOf(item), item]));
  return [...byKey].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, item]) => item);
}

function pairOf({ consumer, producer }: ConsumerContract): string {
  return `${consumer}\0${producer}`;
}

/** One contract for each consumer and producer. */
export function mergeContracts(contracts: readonly ConsumerContract[]): ConsumerContract[] {
  const parts = groupBy(contracts, pairOf);
  return distinctInOrder([...contracts], pairOf).map((pair) => {
    const all = parts.get(pairOf(pair)) ?? [];
    const interactions = distinctInOrder(
      all.flatMap((part) => part.interactions),
      (interaction) => `${interaction.description}\0${interactionHash(interaction)}`,
    );
    const plugins = distinctInOrder(
      all.flatMap((part) => part.plugins ?? []),
      contentHash,
    );
    return { consumer: pair.consumer, producer: pair.producer, interactions, ...(plugins.length > 0 && { plugins }) };
  });
}
