import {
  type ConsumerContract,
  mergeContracts,
  unknownName,
  type VerifyAnswer,
  type VerifyQuestion,
} from '@readset/contract';
import { checkTestsPassed } from './check-publication';
import { distinct } from './distinct';
import { MemoryFleet } from './memory-fleet';
import { summarizeContract } from './summarize';
import { verify } from './verify';
import { UNVERSIONED } from './versions';

/** `verify` with no broker: the contracts are all the consumers there are, and none of them is pending. */
export async function verifyContracts(contracts: ConsumerContract[], question: VerifyQuestion): Promise<VerifyAnswer> {
  const { offer, against } = question;
  const topics = Object.keys({ ...offer.topics, ...against?.topics });
  const known = distinct(contracts.map(({ consumer }) => consumer));
  const consumers = question.consumers?.length
    ? distinct(question.consumers.map(({ application }) => application))
    : known;
  const concerned = mergeContracts(contracts).filter(
    (contract) =>
      contract.producer === offer.producer ||
      summarizeContract(contract).topics.some((topic) => topics.includes(topic)),
  );

  const fleet = new MemoryFleet();
  const versions = consumers.map((application) => ({ application, version: UNVERSIONED }));
  for (const version of versions) {
    if (!known.includes(version.application)) throw unknownName('consumer', version.application, known);
    const own = concerned.filter(({ consumer }) => consumer === version.application);
    own.forEach(checkTestsPassed);
    fleet.publish({ ...version, contracts: own });
  }
  return verify(fleet, { ...question, consumers: versions }, new Date());
}
