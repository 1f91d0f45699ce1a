import type { EndedStay, Fleet, Stay } from '@readset/rules';

/**
 * The fleet as if these stays, oldest first, had been recorded in the environment too. It lets the deployment gate
 * answer for a tag or for the main branches, with no rules of their own.
 */
export function withStays(
  fleet: Fleet,
  environment: string,
  staysOf: (applications: string[]) => Promise<Stay[]>,
): Fleet {
  const ended = async (applications: string[]): Promise<EndedStay[]> =>
    (await staysOf(applications)).filter((stay): stay is EndedStay => stay.until !== undefined);
  return {
    ...fleet,
    environments: async () => [environment],
    async live(scope, now) {
      const open = (await staysOf(scope.applications)).filter(({ until }) => until === undefined);
      return [...(await fleet.live(scope, now)), ...open];
    },
    async formerOffers(scope, now) {
      const offering = (await ended(scope.applications)).filter(({ version }) => version.offer);
      const lastOfEach = new Map(offering.map((stay) => [stay.version.offer?.hash, stay]));
      return [...(await fleet.formerOffers(scope, now)), ...lastOfEach.values()];
    },
    async endedSince(scope, after, now) {
      const lately = (await ended(scope.applications)).filter(({ until }) => until > after);
      return [...(await fleet.endedSince(scope, after, now)), ...lately];
    },
    async firstArrivals(_environment, applications) {
      const arrivals = await fleet.firstArrivals(environment, applications);
      for (const { version, since } of await staysOf(applications)) {
        arrivals.set(version.application, Math.min(since, arrivals.get(version.application) ?? since));
      }
      return arrivals;
    },
  };
}
