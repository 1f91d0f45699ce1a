import { parseJson, type Replay, type ReplayPublication, stringifyJson } from '@readset/contract';
import type { ReplayKey } from '@readset/rules';
import { documentText } from './content';
import { wantedRows } from './listed';
import type { Session } from './session';
import { ensureVersion } from './versions';

/** Keeps one result for each contract and producer version: the latest. Returns whether it differs from the last. */
export async function recordReplay(session: Session, replay: ReplayPublication): Promise<boolean> {
  const { contractHash, producer, producerVersion, success, findings, skipped } = replay;
  await documentText(session, 'contracts', contractHash);
  const version = await ensureVersion(session, { application: producer, version: producerVersion });
  const result = { success: Number(success), detail: stringifyJson({ findings, skipped }), at: session.now.getTime() };
  const { numInsertedOrUpdatedRows } = await session.db
    .insertInto('replays')
    .values({ contract_hash: contractHash, version_id: version.id, ...result })
    .onConflict((conflict) =>
      conflict
        .columns(['version_id', 'contract_hash'])
        .doUpdateSet(result)
        .where((eb) => eb('replays.success', '!=', result.success).or('replays.detail', '!=', result.detail)),
    )
    .executeTakeFirstOrThrow();
  return Number(numInsertedOrUpdatedRows) > 0;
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
