import { type Acceptance, type ConsumerContract, type Finding, type Offer, type Replay } from '@readset/contract';
import type { Problem } from './problem';
import { ProducerConnection } from './producer-connection';
import { replayFindings } from './replay-findings';
import { replayInteraction } from './replay-interaction';
import type { ReplaySettings } from './replay-settings';

export interface Replayed {
  replays: Replay[];
  /** What was found that is no failure, and so has no place in a replay's result. */
  remarks: Finding[];
}

/** `contracts` is keyed by hash. */
export async function replayContracts(
  contracts: Map<string, ConsumerContract>,
  offer: Offer,
  acceptances: Acceptance[],
  settings: ReplaySettings,
): Promise<Replayed> {
  const connection = new ProducerConnection(settings);
  const context = { offer, settings, connection };
  const jobs = [...contracts].map(([contractHash, contract]) => ({
    contractHash,
    runs: contract.interactions.map((interaction) => ({
      contract,
      interaction,
      problems: undefined as Problem[] | undefined,
    })),
  }));
  const allRuns = jobs.flatMap(({ runs }) => runs);

  const queue = allRuns.values();
  let done = 0;
  const work = async (): Promise<void> => {
    for (const run of queue) {
      run.problems = await replayInteraction(run.interaction, run.contract, context);
      connection.requireReached();
      done += 1;
      settings.onProgress?.(done, allRuns.length);
    }
  };
  try {
    await Promise.all(Array.from({ length: Math.min(settings.concurrency, allRuns.length) }, work));
  } finally {
    connection.close();
  }

  const replayed: Replayed = { replays: [], remarks: [] };
  for (const { contractHash, runs } of jobs) {
    const found = runs.flatMap(({ problems, interaction, contract }) =>
      problems?.length ? replayFindings(problems, interaction, contract.consumer, context, acceptances) : [],
    );
    const findings = found.filter(({ severity }) => severity === 'break');
    const skipped = runs
      .filter(
        ({ problems }) =>
          !problems || problems.some(({ rule }) => rule === 'replay-undecided' || rule === 'replay-skipped'),
      )
      .map(({ interaction }) => interaction.description);
    replayed.remarks.push(...found.filter(({ severity }) => severity !== 'break'));
    // A result in which nothing ran would only hide an earlier one.
    if (skipped.length === runs.length && findings.length === 0) continue;
    replayed.replays.push({ contractHash, success: findings.length === 0, findings, skipped });
  }
  return replayed;
}
