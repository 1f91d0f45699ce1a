import { describeEngines } from '../../broker/src/testing/describe-engines';
import { DAY, deployment } from '../../broker/src/testing/samples';
import { halClient } from './testing/hal-client';
import { httpPact } from './testing/pacts';

describeEngines('choosing pacts', (engine) => {
  /** Each version's pact is for one field, named after the version. */
  async function open() {
    let time = Date.UTC(2026, 0, 1);
    const hal = halClient((await engine.broker({ now: () => new Date(time) })).url);
    for (const [consumer, version, branch, ...tags] of [
      ['web', 'w1', 'main', 'prod'],
      ['web', 'w2', 'main', 'prod'],
      ['web', 'w3', 'main'],
      ['web', 'w4', 'feature/x', 'beta'],
      ['app', 'a1', 'master'],
      ['app', 'a2', 'master'],
      ['job', 'j1', 'develop'],
    ] as [string, string, string, ...string[]][]) {
      await hal.publish(httpPact(consumer, [version]), version, { branch, tags });
      time += DAY;
    }
    await hal.readset.record(deployment('web', 'w1'));
    await hal.readset.record({ ...deployment('web', 'w2'), environment: 'test' });
    await hal.readset.record({ ...deployment('app', 'a1'), kind: 'release' });

    const nameOf = async (href: string) => (await hal.ok('GET', href)).interactions[0].description.slice(4);
    async function toVerify(request: object) {
      const { status, body } = await hal.call('POST', '/pacts/provider/shop/for-verification', request);
      if (status !== 200) return status;
      const names = body._embedded.pacts.map(async ({ _links, verificationProperties: { pending, wip } }: any) =>
        [await nameOf(_links.self.href), wip ? ':wip' : pending ? ':pending' : ''].join(''),
      );
      return (await Promise.all<string>(names)).sort().join(' ');
    }
    return { ...hal, nameOf, toVerify };
  }

  test('by selectors', async () => {
    const { toVerify } = await open();
    for (const [selectors, expected] of [
      [[], 'a1 a2 j1 w1 w2 w3'],
      [[{ mainBranch: true }], 'a2 w3'],
      [[{ mainBranch: true, consumer: 'web' }, { branch: 'main' }], 'w3'],
      [[{ matchingBranch: true }], 'w4'],
      [[{ matchingBranch: true, fallbackBranch: 'master' }], 'a2 w4'],
      [[{ branch: true }], 'a2 j1 w3 w4'],
      [[{ branch: 'feature/x', fallbackBranch: 'master' }], 'a2 w4'],
      [[{ branch: 'feature/x', fallbackBranch: 'main' }], 'w4'],
      [[{ latest: true }], 'a2 j1 w4'],
      [[{ tag: 'prod' }], 'w1 w2'],
      [[{ tag: 'prod', latest: true }], 'w2'],
      [[{ tag: 'none', latest: true, fallbackTag: 'beta' }], 'w4'],
      [[{ deployedOrReleased: true }], 'a1 w1 w2'],
      [[{ deployed: true }], 'w1 w2'],
      [[{ released: true }], 'a1'],
      [[{ environment: 'production' }], 'a1 w1'],
      [[{ environment: 'production', deployed: true }], 'w1'],
      [[{ environment: 'prod' }], 400],
      [[{ mainBranch: true, consumer: 'wbe' }], 400],
      [[{ mainBranch: true, deployedOrReleased: true }], 400],
      [[{ mainbranch: true }], 400],
      [[{ tag: 7 }], 400],
    ]) {
      const found = await toVerify({ consumerVersionSelectors: selectors, providerVersionBranch: 'feature/x' });
      expect([selectors, found]).toEqual([selectors, expected]);
    }
    expect(await toVerify({ consumerVersionSelectors: [{ matchingBranch: true }] })).toBe(400);
  });

  test('as pending, or as work in progress', async () => {
    const { toVerify, report, ok } = await open();
    const on = (providerVersionBranch: string, includeWipPactsSince?: string) =>
      toVerify({
        consumerVersionSelectors: [{ branch: 'main' }, { environment: 'test' }],
        includePendingStatus: true,
        providerVersionBranch,
        includeWipPactsSince,
      });
    expect(await on('main')).toBe('w2 w3:pending');
    expect(await on('main', '2026-01-01')).toBe('a2:wip j1:wip w2 w3:pending w4:wip');
    expect(await on('main', '2026-01-07')).toBe('j1:wip w2 w3:pending');

    await ok('PUT', '/pacticipants/shop/branches/draft/versions/1');
    for (const subject of ['web@w3', 'job@j1']) await report(subject, '1', true);
    expect(await on('draft', '2026-01-07')).toBe('w2 w3');
    expect(await on('main')).toBe('w2 w3:pending');
    await ok('PUT', '/pacticipants/shop/branches/main/versions/1');
    expect(await on('another', '2026-01-07')).toBe('w2 w3');
  });

  test('by the classic URLs', async () => {
    const { call, nameOf } = await open();
    for (const [path, expected] of [
      ['/consumer/web/latest', 'w4'],
      ['/consumer/web/latest/prod', 'w2'],
      ['/consumer/web/latest-untagged', 'w3'],
      ['/consumer/web/version/w1', 'w1'],
      ['/consumer/web/versions', 'w4 w3 w2 w1'],
      ['/consumer/web/branch/feature/x/latest', 'w4'],
      ['/consumer/web/latest/none', 404],
      ['/latest', 'a2 j1 w4'],
      ['/latest/prod', 'w2'],
      ['/tag/prod', 'w2 w1'],
      ['/branch', 'a2 a1 w3 w2 w1'],
      ['/branch/latest', 'a2 w3'],
      ['/branch/feature%2Fx', 'w4'],
    ]) {
      const { status, body } = await call('GET', `/pacts/provider/shop${path}`);
      const links = status === 200 && (body._links['pb:pacts'] ?? [body._links.self]);
      const found = links ? (await Promise.all(links.map(({ href }: any) => nameOf(href)))).join(' ') : status;
      expect([path, found]).toEqual([path, expected]);
    }
  });
});
