import { parseTime } from '@readset/contract';
import * as v from 'valibot';
import type { Label } from '../../storage/labels';
import { findPacts, type PublishedPact } from '../../storage/pact/find-pacts';
import { hasPassed } from '../../storage/pact/has-passed';
import { mainBranchOf } from '../../storage/pact/main-branch-of';
import type { Session } from '../../storage/session';
import { type SelectedPact, selectPacts } from './select-pacts';
import { SelectorShape } from './selector';

export const VerifierShape = v.object({
  consumerVersionSelectors: v.nullish(v.array(SelectorShape), []),
  providerVersionBranch: v.nullish(v.string(), ''),
  providerVersionTags: v.nullish(v.array(v.string()), []),
  includePendingStatus: v.nullish(v.boolean(), false),
  includeWipPactsSince: v.nullish(v.string(), ''),
});

type Verifier = v.InferOutput<typeof VerifierShape>;

/** One content, to be verified once for all the versions that share it. */
export interface VerifiablePact {
  pact: PublishedPact;
  reasons: string[];
  /** Its failure should not fail the provider's build. Absent when the verifier did not ask. */
  pending?: boolean;
  wip: boolean;
}

export async function pactsForVerification(
  session: Session,
  provider: string,
  verifier: Verifier,
): Promise<VerifiablePact[]> {
  const { consumerVersionSelectors, providerVersionBranch, includePendingStatus, includeWipPactsSince } = verifier;
  const selected = await selectPacts(session, provider, consumerVersionSelectors, providerVersionBranch || undefined);
  const chosen = new Set(selected.map(({ hash }) => hash));
  const heads = includeWipPactsSince ? await headsSince(session, provider, parseTime(includeWipPactsSince)) : [];
  const isPending = await pendingTest(session, provider, verifier);

  const verifiable = new Map<string, VerifiablePact>();
  for (const pact of [...selected, ...heads.filter(({ hash }) => !chosen.has(hash))]) {
    const wip = !chosen.has(pact.hash);
    const entry = verifiable.get(pact.hash) ?? { pact, reasons: [], wip };
    if (wip || includePendingStatus) entry.pending ??= await isPending(pact);
    entry.reasons.push(`${pact.consumer}@${pact.version} is ${pact.reason}`);
    verifiable.set(pact.hash, entry);
  }
  return [...verifiable.values()].filter(({ wip, pending }) => !wip || pending);
}

async function headsSince(session: Session, provider: string, since: Date): Promise<SelectedPact[]> {
  const heads = [
    ...(await findPacts(session, { provider }, { among: 'heads', kind: 'branch' })),
    ...(await findPacts(session, { provider }, { among: 'heads', kind: 'tag' })),
  ];
  return heads
    .filter(({ publishedAt }) => publishedAt >= since.getTime())
    .map((pact) => ({ ...pact, reason: 'work in progress' }));
}

/** A pact is pending until this line of the provider's versions has met it. A live consumer's never is. */
async function pendingTest(
  session: Session,
  provider: string,
  { providerVersionBranch, providerVersionTags }: Verifier,
): Promise<(pact: PublishedPact) => Promise<boolean>> {
  const live = new Set((await selectPacts(session, provider, [{ deployedOrReleased: true }])).map(({ hash }) => hash));
  const own = [
    ...(providerVersionBranch ? [{ kind: 'branch', name: providerVersionBranch } as const] : []),
    ...providerVersionTags.map((name): Label => ({ kind: 'tag', name })),
  ];
  const main = await mainBranchOf(session, provider);
  const lineage: Label[] = own.length > 0 ? [...own, { kind: 'branch', name: main }, { kind: 'tag', name: main }] : [];
  return async (pact) => !live.has(pact.hash) && !(await hasPassed(session, pact, lineage));
}
