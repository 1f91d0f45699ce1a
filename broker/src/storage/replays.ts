import { contentHash, parseJson, type Replay, type ReplayPublication, stringifyJson } from '@readset/contract';
import type { ReplayKey } from '@readset/rules';
import { documentText } from './content';
import { addLabel } from './labels';
import { wantedRows } from './listed';
import { overlayReplay, type ReplayResult } from './overlay-replay';
import type { Session } from './session';
import { ensureVersion } from './versions';

/** Keeps one result for each contract and producer version. Returns whether it differs from the last. */
export async function recordReplay(session: Session, replay: ReplayPublication): Promise<boolean> {
  await documentText(session, 'contracts', replay.contractHash);
  const version = await ensureVersion(session, { application: replay.producer, version: replay.producerVersion });
  if (replay.branch) await addLabel(session, version, { kind: 'branch', name: replay.branch });
  const [earlier] = await latestReplays(session, [replay]);
  const result = columnsOf(overlayReplay(earlier, replay));
  if (earlier && contentHash(columnsOf(earlier)) === contentHash(result)) return false;
  const stamped = { ...result, at: session.now.getTime() };
  await session.db
    .insertInto('replays')
    .values({ contract_hash: replay.contractHash, version_id: version.id, ...stamped })
    .onConflict((conflict) => conflict.columns(['version_id', 'contract_hash']).doUpdateSet(stamped))
    .execute();
  return true;
}

function columnsOf({ success, findings, skipped }: ReplayResult): { success: number; detail: string } {
  return { success: Number(success), detail: stringifyJson({ findings, skipped }) };
}

export async function latestReplays(session: Session, keys: ReplayKey[]): Promise<(ReplayKey & Replay)[]> {
  if (keys.length === 0) return [];
  const rows = await session.db
    .selectFrom(wantedRows(session, ['contractHash', 'producer', 'producerVersion'], keys).as('wanted'))
    .crossJoin('versions')
    .crossJoin('replays')
    .whereRef('versions.application', '=', 'wanted.producer')
    .whereRef('versions.name', '=', 'wanted.producerVersion')
    .whereRef('replays.version_id', '=', 'versions.id')
    .whereRef('replays.contract_hash', '=', 'wanted.contractHash')
    .selectAll('wanted')
    .select(['success', 'detail'])
    .execute();
  return rows.map(({ success, detail, ...key }) => ({
    ...key,
    success: success === 1,
    ...(parseJson(detail, 'a replay') as Pick<Replay, 'findings' | 'skipped'>),
  }));
}
