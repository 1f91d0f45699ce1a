import { type ConsumerContract, type Publication, parsePath, ReadsetError } from '@readset/contract';
import { offeredFields } from '../findings/offered-fields';

/** Throws unless the gates could rely on this publication, whose contracts are given parsed. */
export function checkPublication(publication: Omit<Publication, 'contracts'>, contracts: ConsumerContract[]): void {
  const { application, offer, shard, noContracts, accept = [] } = publication;
  const stranger = contracts.find(({ consumer }) => consumer !== application);
  if (stranger) {
    refuse(`A contract of ${stranger.consumer} can't be published as ${application}. Publish each one on its own.`);
  }
  if (offer && offer.producer !== application) {
    refuse(`The schemas of ${offer.producer} can't be published as ${application}. Use one name for both.`);
  }
  if (noContracts && contracts.length > 0) {
    refuse(`${application} is said to consume nothing, yet it has a contract with ${contracts[0]?.producer}.`);
  }
  if (shard && !(shard.index >= 1 && shard.index <= shard.total)) {
    refuse(`There is no shard ${shard.index} of ${shard.total}. Shards count from 1 up to their total.`);
  }
  contracts.forEach(checkTestsPassed);
  // A path or a schema that doesn't parse is refused now, and not in another team's gate.
  for (const { field = '' } of accept) parsePath(field);
  if (offer) offeredFields(offer);
}

export function checkTestsPassed({ consumer, producer, interactions }: ConsumerContract): void {
  const failed = interactions.find(({ recording }) => recording?.failed);
  if (!failed) return;
  refuse(
    `The test "${failed.description}" failed, so the contract of ${consumer} with ${producer} may lack some reads. ` +
      'Mend the test and run it again. Where an error is expected, assert that inside executeTest.',
  );
}

function refuse(message: string): never {
  throw new ReadsetError('bad-input', message);
}
