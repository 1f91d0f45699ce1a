import { validated } from '../../server/validated';
import { requireApplication } from '../../storage/applications';
import { recordReplay } from '../../storage/replays';
import type { Session } from '../../storage/session';
import { asBadInput } from '../as-bad-input';
import { type Call, type Endpoint, type Reply, reading, writing } from '../endpoint';
import type { Links } from '../links';
import { PACT_CONTENT_PATH, type PactContent, requirePact } from '../pacts/require-pact';
import { pactsForVerification, type VerifiablePact, VerifierShape } from './pacts-for-verification';
import { replayFrom, VerificationShape } from './replay-from';

const FOR_VERIFICATION = reading('/pacts/provider/:provider/for-verification', listPacts);

export const VERIFICATION_ENDPOINTS: Endpoint[] = [
  FOR_VERIFICATION,
  { ...FOR_VERIFICATION, method: 'post' },
  writing('post', `${PACT_CONTENT_PATH}/verification-results`, recordResult),
];

async function listPacts(session: Session, { params, body, links, self }: Call<'provider'>): Promise<object> {
  await requireApplication(session, params.provider);
  const pacts = await asBadInput(pactsForVerification(session, params.provider, validated(VerifierShape, body ?? {})));
  return { _embedded: { pacts: pacts.map((pact) => verifiableResource(links, pact)) }, _links: { self } };
}

function verifiableResource(links: Links, { pact, reasons, pending, wip }: VerifiablePact): object {
  const self = links.pactContent(pact);
  const notices = [`The pact at ${self.href} is verified because ${[...new Set(reasons)].join(', and ')}.`];
  if (pending) notices.push(`It is pending: ${pact.provider} has yet to pass it, so a failure won't fail this build.`);
  return {
    shortDescription: reasons[0],
    verificationProperties: {
      pending,
      wip: wip || undefined,
      notices: notices.map((text) => ({ when: 'before_verification', text })),
    },
    _links: { self },
  };
}

async function recordResult(session: Session, { params, body, links }: Call<keyof PactContent>): Promise<Reply> {
  const verification = validated(VerificationShape, body);
  const { success, providerApplicationVersion } = verification;
  const contract = await requirePact(session, params);
  const key = { contractHash: params.hash, producer: params.provider, producerVersion: providerApplicationVersion };
  await recordReplay(session, { ...key, ...replayFrom(contract, verification) });
  const pact = links.pactContent(params);
  return {
    status: 201,
    body: {
      providerName: params.provider,
      providerApplicationVersion,
      success,
      verificationDate: session.now.toISOString(),
      _links: { self: pact, 'pb:pact-version': pact },
    },
  };
}
