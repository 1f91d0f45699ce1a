import { type ConsumerContract, contentHash, contractHash, type Offer } from '@readset/contract';
import type { ContractSummary, OfferSummary } from './fleet';

export function summarizeContract(contract: ConsumerContract): ContractSummary {
  const topics = contract.interactions.map((each) => (each.kind === 'message' ? each.topic : undefined));
  return {
    hash: contractHash(contract),
    producer: contract.producer,
    topics: [...new Set(topics.filter((topic) => topic !== undefined))].sort(),
    http: contract.interactions.some(({ kind }) => kind === 'http'),
    direct: topics.includes(undefined),
  };
}

export function summarizeOffer(offer: Offer): OfferSummary {
  return {
    hash: contentHash(offer),
    topics: Object.entries(offer.topics).map(([name, { schemas, retentionMs }]) => ({
      name,
      formats: [...new Set(schemas.map(({ format }) => format))],
      retentionMs,
    })),
    openapi: offer.openapi !== undefined,
    graceMs: offer.graceMs,
  };
}
