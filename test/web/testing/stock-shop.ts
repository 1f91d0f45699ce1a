import { join } from 'node:path';
import { Stage } from '../../../packages/cli/src/demo/stage';
import { BrokerClient } from '../../../packages/client/src';
import { runReadset } from '../../testing/run-readset';

const FIRST = ['checkout@1', 'billing@1', 'inventory@1', 'email@1', 'analytics@1', 'storefront@1'];

const HISTORY: [environment: string, daysAgo: number, releases: string[]][] = [
  ['production', 30, FIRST],
  ['production', 5, ['billing@2', 'email@2', 'checkout@2']],
  ['production', 2, ['checkout@3']],
  ['test', 30, ['email@1', 'billing@2', 'storefront@1', 'checkout@2']],
];

/**
 * Fills a broker with the shop, midway through retiring `amount`: billing@3 waits for older records to expire. In
 * `test`, checkout@2 went out without asking, and broke email@1.
 */
export async function stockShop(url: string) {
  const stage = await Stage.open(join(__dirname, '../../..'), 'shop');
  const publish = async (release: string) => {
    if (!release.startsWith('checkout')) await stage.record(release);
    const options = { cwd: stage.copy.folderOf(release), env: { READSET_BROKER_URL: url } };
    const { code } = await runReadset(`publish --version ${release.split('@')[1]} --branch main`, options);
    expect([release, code]).toEqual([release, 0]);
  };
  try {
    for (const releases of [FIRST, ['checkout@2', 'billing@2', 'email@2'], ['checkout@3', 'billing@3']]) {
      await Promise.all(releases.map(publish));
    }
    const client = new BrokerClient({ url });
    for (const [environment, daysAgo, releases] of HISTORY) {
      const at = stage.daysFromNow(-daysAgo).toISOString();
      for (const [application, version] of releases.map((release) => release.split('@'))) {
        await client.record({ kind: 'deployment', environment, application, version, at });
      }
    }
  } finally {
    await stage.close();
  }
}
