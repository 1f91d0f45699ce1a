import { type ConsumerContract, contentHash, type Offer } from '@readset/contract';
import { parseApi } from '@readset/schema';
import { LRUCache } from 'lru-cache';
import { compare } from '../findings/compare';
import type { Comparison, OfferedField, Uncovered, Usage } from '../findings/comparison';
import { offeredFields } from '../findings/offered-fields';
import { ownOffers } from '../findings/own-offers';
import { usageOf } from '../findings/usage-of';
import type { ContractSummary, Fleet, OfferSummary, VersionSummary } from './fleet';
import { summarizeOffer } from './summarize';
import { UNVERSIONED } from './versions';

/** A contract compared with an offer, and with the baseline that the offer follows. */
export interface Change {
  baseline: OfferSummary;
  before: Comparison;
  after: Comparison;
}

/** Keys are made of content hashes, so an entry is true for ever, and for any fleet. Sizes are in characters. */
const remembered = new LRUCache<string, object>({
  maxSize: 24_000_000,
  sizeCalculation: (value, key) => key.length + JSON.stringify(value, measurable).length,
});

function measurable(_key: string, value: unknown): unknown {
  if (value instanceof Map) return [...value];
  return typeof value === 'bigint' ? String(value) : value;
}

/** What contracts and offers show, for the length of one question. It loads a document only to learn something new. */
export class Evidence {
  private readonly contracts = new Map<string, ConsumerContract>();
  private readonly offers = new Map<string, Offer>();

  constructor(readonly fleet: Fleet) {}

  /** Lets an offer that may never be published stand as a version. */
  admit(offer: Offer, version: string = UNVERSIONED): VersionSummary {
    const summary = summarizeOffer(offer);
    this.offers.set(summary.hash, offer);
    return { application: offer.producer, version, contracts: [], offer: summary };
  }

  compare(contract: ContractSummary, producer: VersionSummary, baseline?: VersionSummary): Promise<Comparison> {
    return this.remember(['compare', contract.hash, offerKey(producer), baseline?.offer?.hash], async () => {
      const comparison = compare(
        await this.contract(contract),
        await this.offerOf(producer),
        baseline?.offer && (await this.offerOf(baseline)),
      );
      await this.uncovered(contract, producer, comparison);
      return comparison;
    });
  }

  /** No baseline changes this, so whichever comparison of the two comes first supplies it. */
  uncovered(contract: ContractSummary, producer: VersionSummary, known?: Comparison): Promise<Uncovered[]> {
    return this.remember(
      ['uncovered', contract.hash, offerKey(producer)],
      async () => (known ?? (await this.compare(contract, producer))).uncovered,
    );
  }

  /** The change from each of the consumer's own schemas to the producer's. */
  changesFromOwnSchemas(contract: ContractSummary, producer: VersionSummary): Promise<Change[]> {
    return this.remember(['own', contract.hash, offerKey(producer)], async () => {
      const [document, offer] = [await this.contract(contract), await this.offerOf(producer)];
      return ownOffers(document).map((own) => ({
        baseline: summarizeOffer(own),
        before: compare(document, own, own),
        after: compare(document, offer, own),
      }));
    });
  }

  usage(contract: ContractSummary, producer: VersionSummary): Promise<Usage> {
    return this.remember(['usage', contract.hash, offerKey(producer)], async () =>
      usageOf(await this.contract(contract), await this.offerOf(producer)),
    );
  }

  fields(producer: VersionSummary): Promise<OfferedField[]> {
    return this.remember(['fields', offerKey(producer)], async () => offeredFields(await this.offerOf(producer)));
  }

  channels(producer: VersionSummary): Promise<string[]> {
    return this.remember(['channels', offerKey(producer)], async () => {
      const { topics, openapi } = await this.offerOf(producer);
      return [...Object.keys(topics), ...(openapi ? parseApi(openapi).operations.map(({ channel }) => channel) : [])];
    });
  }

  async remember<T extends object>(hashes: (string | undefined)[], learn: () => Promise<T>): Promise<T> {
    const key = hashes.join(' ');
    const known = remembered.get(key) as T | undefined;
    if (known) return known;
    const learnt = await learn();
    remembered.set(key, learnt);
    return learnt;
  }

  async offerOf({ application, offer }: VersionSummary): Promise<Offer> {
    return offer ? this.offer(offer.hash) : { producer: application, topics: {} };
  }

  async offer(hash: string): Promise<Offer> {
    const offer = this.offers.get(hash) ?? (await this.fleet.offer(hash));
    this.offers.set(hash, offer);
    return offer;
  }

  async contract({ hash }: ContractSummary): Promise<ConsumerContract> {
    const contract = this.contracts.get(hash) ?? (await this.fleet.contract(hash));
    this.contracts.set(hash, contract);
    return contract;
  }
}

function offerKey({ application, offer }: VersionSummary): string {
  return offer?.hash ?? contentHash(application);
}
