import type { BrokerClient } from '@readset/client';
import {
  type ConsumerContract,
  contractHash,
  parsePact,
  type VerifyAnswer,
  type VerifyQuestion,
} from '@readset/contract';

/** Where a producer's contracts are. */
export interface ContractSource {
  ask(question: VerifyQuestion): Promise<VerifyAnswer>;
  /** The contracts that the question concerns, by hash. */
  contractsFor(question: VerifyQuestion): Promise<Map<string, ConsumerContract>>;
}

export function folderSource(contracts: ConsumerContract[]): ContractSource {
  return {
    ask: async (question) => (await import('@readset/rules')).verifyContracts(contracts, question),
    async contractsFor({ consumers = [] }) {
      const isAsked = ({ consumer }: ConsumerContract): boolean =>
        consumers.length === 0 || consumers.some(({ application }) => application === consumer);
      return new Map(contracts.filter(isAsked).map((contract) => [contractHash(contract), contract]));
    },
  };
}

export function brokerSource(client: BrokerClient): ContractSource {
  return {
    ask: (question) => client.verify(question),
    async contractsFor(question) {
      const { checked } = await client.verify(question);
      const contracts = new Map<string, ConsumerContract>();
      for (const { contractHash: hash, consumer } of checked) {
        if (!contracts.has(hash)) contracts.set(hash, parsePact(await client.contract(hash), `${consumer}'s contract`));
      }
      return contracts;
    },
  };
}
