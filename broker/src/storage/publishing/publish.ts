import { contentHash, type PublishReceipt } from '@readset/contract';
import { summarizeOffer } from '@readset/rules';
import { ensureApplications, nameMainBranch } from '../applications';
import { checkName } from '../check-name';
import { saveOffer } from '../content';
import { insertRows } from '../insert-rows';
import { addLabel } from '../labels';
import type { Session } from '../session';
import type { LinkRole, Tables } from '../tables';
import { ensureVersion } from '../versions';
import { addContracts } from './add-contracts';
import { alreadyPublished } from './already-published';
import { loadManifest, type Manifest, saveManifest } from './manifest';
import type { CheckedPublication } from './read-publication';

/**
 * Adds to a version. Its contracts, its schemas and each shard may come in separate calls, but none ever changes.
 * `piecemeal` is for Pact's clients, which send a version's contracts one producer at a time.
 */
export async function publish(
  session: Session,
  publication: CheckedPublication,
  { piecemeal = false } = {},
): Promise<PublishReceipt> {
  const { application, branch, mainBranch, contracts } = publication;
  const version = await ensureVersion(session, publication);
  const before = await loadManifest(session, version);
  let manifest = await addSettings(session, before, publication);
  if (contracts.length > 0 || publication.shard || publication.noContracts) {
    manifest = await addContracts(session, manifest, publication, piecemeal);
  }
  const grew = contentHash(manifest) !== contentHash(before);
  if (grew) {
    await ensureApplications(
      session,
      contracts.map(({ contract }) => contract.producer),
    );
    await insertRows(session, 'links', linksOf(application, manifest));
    await saveManifest(session, version, manifest);
  }
  const renamed = mainBranch !== undefined && (await nameMainBranch(session, application, mainBranch));
  const joined = branch !== undefined && (await addLabel(session, version, { kind: 'branch', name: branch }));
  return {
    application,
    version: version.name,
    changed: version.created || grew || renamed || joined,
    contracts: contracts.map(({ contract, summary }) => ({
      producer: contract.producer,
      hash: summary.hash,
      interactions: contract.interactions.length,
    })),
    missingShards: manifest.summary.missingShards ?? [],
  };
}

/** What comes from `readset.yaml`. */
async function addSettings(session: Session, manifest: Manifest, publication: CheckedPublication): Promise<Manifest> {
  const { offer, accept = [] } = publication;
  const summary = { ...manifest.summary };
  if (offer) {
    const offered = summarizeOffer(offer);
    if (summary.offer && summary.offer.hash !== offered.hash) {
      throw alreadyPublished(publication, 'different schemas, retention or grace');
    }
    await saveOffer(session, offered.hash, offer);
    summary.offer ??= offered;
  }
  if (accept.length > 0) {
    summary.accept ??= accept;
    if (contentHash(summary.accept) !== contentHash(accept))
      throw alreadyPublished(publication, 'a different accept list');
  }
  return { ...manifest, summary };
}

function linksOf(application: string, { summary: { contracts, offer } }: Manifest): Tables['links'][] {
  const link = (role: LinkRole, name: string): Tables['links'] => {
    if (role !== 'consumes-producer') checkName('topic', name);
    return { role, name, application };
  };
  return [
    ...contracts.map(({ producer }) => link('consumes-producer', producer)),
    ...contracts.flatMap(({ topics }) => topics).map((topic) => link('consumes-topic', topic)),
    ...(offer?.topics ?? []).map(({ name }) => link('writes-topic', name)),
  ];
}
