import type { Finding, Replay, VerifyAnswer, VerifyQuestion } from '@readset/contract';
import { verdictOf } from '@readset/rules';
import { replayContracts } from '../replay/replay-contracts';
import type { ReplaySettings } from '../replay/replay-settings';
import type { ContractSource } from './contract-source';

/** Replays the contracts that the question concerns, and asks it with their results. */
export async function replayedAnswer(
  source: ContractSource,
  question: VerifyQuestion,
  settings: ReplaySettings,
): Promise<{ answer: VerifyAnswer; replays: Replay[] }> {
  const { offer, accept = [] } = question;
  const { replays, remarks } = await replayContracts(await source.contractsFor(question), offer, accept, settings);
  return { answer: withRemarks(await source.ask({ ...question, replays }), remarks), replays };
}

function withRemarks(answer: VerifyAnswer, remarks: Finding[]): VerifyAnswer {
  const keyOf = ({ consumer, interaction }: Finding): string => JSON.stringify([consumer, interaction]);
  const undecided = new Set(remarks.filter(({ blocking }) => blocking).map(keyOf));
  const kept = answer.findings.filter((finding) => finding.rule !== 'replay-missing' || !undecided.has(keyOf(finding)));
  const findings = [...kept, ...remarks].sort((a, b) => Number(b.blocking) - Number(a.blocking));
  const { safeAfter, ...rest } = answer;
  return { ...rest, ...(safeAfter && undecided.size === 0 && { safeAfter }), verdict: verdictOf(findings), findings };
}
