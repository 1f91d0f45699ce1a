import { requireApplication } from '../../storage/applications';
import { requireEnvironment } from '../../storage/environments';
import { mainHeads } from '../../storage/fleet/version-queries';
import { findIntegrations, findPacts, type PublishedPact } from '../../storage/pact/find-pacts';
import type { Session } from '../../storage/session';
import { choicesOf, type Selector } from './selector';

export interface SelectedPact extends PublishedPact {
  reason: string;
}

/** With no selectors, what the gates will ask about. A pact comes once for each version and reason. */
export async function selectPacts(
  session: Session,
  provider: string,
  selectors: Selector[],
  providerBranch?: string,
): Promise<SelectedPact[]> {
  const selected: SelectedPact[] = [];
  for (const selector of selectors.length > 0 ? selectors : await defaultSelectors(session, provider)) {
    if (selector.consumer) await requireApplication(session, selector.consumer);
    if (selector.environment) await requireEnvironment(session, selector.environment);
    const satisfied = new Set<string>();
    for (const { reason, criterion } of choicesOf(selector, providerBranch)) {
      const pacts = await findPacts(session, { provider, consumer: selector.consumer ?? undefined }, criterion);
      for (const pact of pacts.filter(({ consumer }) => !satisfied.has(consumer))) {
        selected.push({ ...pact, reason });
        satisfied.add(pact.consumer);
      }
    }
  }
  return selected;
}

async function defaultSelectors(session: Session, provider: string): Promise<Selector[]> {
  const consumers = (await findIntegrations(session, { provider })).map(({ consumer }) => consumer);
  const onMain = new Set((await mainHeads(session, consumers, 'consumer')).map(({ application }) => application));
  return [
    { mainBranch: true },
    { deployedOrReleased: true },
    ...consumers.filter((consumer) => !onMain.has(consumer)).map((consumer) => ({ consumer, latest: true })),
  ];
}
