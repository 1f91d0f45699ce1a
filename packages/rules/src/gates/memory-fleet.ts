import type {
  ApplicationVersion,
  ConsumerContract,
  EnvironmentEvent,
  Offer,
  Publication,
  ReplayPublication,
} from '@readset/contract';
import { distinct, distinctBy } from './distinct';
import type { EndedStay, Fleet, Head, ReplayKey, Scope, Stay, VersionSummary } from './fleet';
import { summarizeContract, summarizeOffer } from './summarize';
import { isSameVersion, statesNeeds, writes } from './versions';

type WholePublication = Omit<Publication, 'contracts' | 'shard' | 'mainBranch'> & {
  contracts?: ConsumerContract[];
  missingShards?: number[];
};

/** A fleet in plain lists. It trusts its caller: versions are published once and whole, and events come in order. */
export class MemoryFleet implements Fleet {
  private readonly published: (VersionSummary & { branch?: string })[] = [];
  private readonly stays: (Stay & { instance?: string })[] = [];
  private readonly purges: { environment: string; topic: string; at: number }[] = [];
  private readonly results: ReplayPublication[] = [];
  private readonly contracts = new Map<string, ConsumerContract>();
  private readonly offers = new Map<string, Offer>();

  publish({ contracts = [], offer, ...rest }: WholePublication): void {
    const summaries = contracts.map((contract) => {
      const summary = summarizeContract(contract);
      this.contracts.set(summary.hash, contract);
      return summary;
    });
    const summary = offer && summarizeOffer(offer);
    if (summary) this.offers.set(summary.hash, offer);
    this.published.push({ ...rest, contracts: summaries, offer: summary });
  }

  publishReplay(replay: ReplayPublication): void {
    this.results.push(replay);
  }

  claim(environment: string, version: ApplicationVersion, since: number, until: number): void {
    this.stays.push({ environment, version: this.summaryOf(version), kind: 'claim', since, until });
  }

  record(event: EnvironmentEvent, at: number): void {
    const { environment } = event;
    if (event.kind === 'purge') {
      this.purges.push({ environment, topic: event.topic, at });
      return;
    }
    const instance = 'instance' in event ? event.instance : undefined;
    for (const stay of this.within({ environment, applications: [event.application] })) {
      const isNamed = event.version === undefined || event.version === stay.version.version;
      const ends = {
        claim: isNamed,
        release: isNamed && event.kind === 'support-ended',
        deployment:
          event.kind === 'deployment'
            ? stay.instance === instance
            : event.kind === 'undeployment' && isNamed && (instance === undefined || stay.instance === instance),
      };
      if (ends[stay.kind] && !hasEnded(stay, at)) stay.until = at;
    }
    if (event.kind === 'deployment' || event.kind === 'release') {
      this.stays.push({ environment, version: this.summaryOf(event), kind: event.kind, instance, since: at });
    }
  }

  async environments(): Promise<string[]> {
    return distinct(['production', 'test', ...this.stays.map(({ environment }) => environment)]);
  }

  async applications(): Promise<string[]> {
    return distinct(
      this.published.flatMap(({ application, contracts }) => [
        application,
        ...contracts.map(({ producer }) => producer),
      ]),
    );
  }

  async recentVersions(application: string): Promise<string[]> {
    return this.published
      .filter((each) => each.application === application)
      .map(({ version }) => version)
      .reverse();
  }

  async versions(wanted: ApplicationVersion[]): Promise<VersionSummary[]> {
    return this.published.filter((version) => wanted.some((each) => isSameVersion(each, version)));
  }

  async mainHeads(applications: string[], role?: 'consumer', except?: string): Promise<Head[]> {
    return applications.flatMap((application) => {
      const own = this.published.filter(
        (each) => each.application === application && each.version !== except && (!role || statesNeeds(each)),
      );
      const standIn = own.findLast(({ branch }) => branch === undefined);
      return own.findLast(isOnMain) ?? (standIn ? { ...standIn, standsIn: true } : []);
    });
  }

  async consumersOf(producers: string[], topics: string[]): Promise<string[]> {
    return this.applicationsWith(({ contracts }) =>
      contracts.some(
        (each) => producers.includes(each.producer) || each.topics.some((topic) => topics.includes(topic)),
      ),
    );
  }

  async producersOf(topics: string[]): Promise<string[]> {
    return this.applicationsWith((version) => topics.some((topic) => writes(version, topic)));
  }

  async live(scope: Scope, now: number): Promise<Stay[]> {
    return this.within(scope)
      .filter((stay) => !hasEnded(stay, now))
      .reverse();
  }

  async formerOffers(scope: Scope, now: number, after = -Infinity): Promise<EndedStay[]> {
    const ended = (await this.endedSince(scope, after, now)).filter(({ version }) => version.offer);
    return distinctBy(
      ended,
      ({ environment, version }) => [environment, version.offer?.hash],
      (a, b) => a.until >= b.until,
    );
  }

  async endedSince(scope: Scope, after: number, now: number): Promise<EndedStay[]> {
    return this.within(scope)
      .filter((stay) => hasEnded(stay, now))
      .filter(({ until }) => until > after);
  }

  async firstArrivals(environment: string, applications: string[]): Promise<Map<string, number>> {
    const settled = this.within({ environment, applications }).filter(({ kind }) => kind !== 'claim');
    return new Map(settled.reverse().map(({ version, since }) => [version.application, since]));
  }

  async lastPurges(environment: string, topics: string[]): Promise<Map<string, number>> {
    const purges = this.purges.filter((purge) => purge.environment === environment && topics.includes(purge.topic));
    return new Map(purges.map(({ topic, at }) => [topic, at]));
  }

  async lastStay(environment: string, wanted: ApplicationVersion): Promise<EndedStay | undefined> {
    const ended = await this.endedSince({ environment, applications: [wanted.application] }, -Infinity, Infinity);
    return ended
      .sort((a, b) => a.until - b.until)
      .findLast(({ kind, version }) => kind !== 'claim' && isSameVersion(version, wanted));
  }

  async staysDuring(scope: Scope, from: number, to: number): Promise<Stay[]> {
    return this.within(scope).filter(
      ({ kind, since, until = Infinity }) => kind !== 'claim' && since <= to && until >= from,
    );
  }

  async offerHistory(producer: string): Promise<{ version: string; offerHash: string }[]> {
    const counted = this.published
      .filter((each) => each.application === producer)
      .filter((each) => isOnMain(each) || this.stays.some(({ kind, version }) => kind !== 'claim' && version === each));
    const byOffer = ({ offer }: VersionSummary): unknown[] => [offer?.hash];
    const ends = new Set([...distinctBy(counted, byOffer), ...distinctBy(counted.filter(isOnMain).reverse(), byOffer)]);
    return counted
      .filter((each) => ends.has(each))
      .flatMap(({ version, offer }) => (offer ? [{ version, offerHash: offer.hash }] : []));
  }

  async replays(wanted: ReplayKey[]): Promise<ReplayPublication[]> {
    return wanted.flatMap(
      ({ contractHash, producer, producerVersion }) =>
        this.results.findLast(
          (each) =>
            each.contractHash === contractHash &&
            each.producer === producer &&
            each.producerVersion === producerVersion,
        ) ?? [],
    );
  }

  async contract(hash: string): Promise<ConsumerContract> {
    return required(this.contracts.get(hash), `contract ${hash}`);
  }

  async offer(hash: string): Promise<Offer> {
    return required(this.offers.get(hash), `offer ${hash}`);
  }

  private summaryOf(wanted: ApplicationVersion): VersionSummary {
    return required(
      this.published.find((each) => isSameVersion(each, wanted)),
      `version ${wanted.version} of ${wanted.application}`,
    );
  }

  private applicationsWith(matches: (version: VersionSummary) => boolean): string[] {
    return distinct(this.published.filter(matches).map(({ application }) => application));
  }

  private within({ environment, applications }: Scope): (Stay & { instance?: string })[] {
    return this.stays.filter(
      (stay) =>
        (environment === undefined || stay.environment === environment) &&
        applications.includes(stay.version.application),
    );
  }
}

function hasEnded<T extends Stay>(stay: T, now: number): stay is T & EndedStay {
  return stay.until !== undefined && stay.until <= now;
}

function isOnMain({ branch }: { branch?: string }): boolean {
  return branch === 'main' || branch === 'master';
}

function required<T>(found: T | undefined, what: string): T {
  if (found === undefined) throw new Error(`The fleet has no ${what}.`);
  return found;
}
