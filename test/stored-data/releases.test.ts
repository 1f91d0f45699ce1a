import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { runReadset } from '../testing/run-readset';
import { spawnBroker } from '../testing/spawn-broker';
import { tempProject } from '../testing/temp-project';

// Each folder holds the shop's contracts and broker as that release wrote them. Add one; never rewrite one.
const RELEASES = join(__dirname, 'fixtures');

describe.each(readdirSync(RELEASES))('what %s wrote', (release) => {
  test('its contracts keep their reads', async () => {
    const fields = [
      { name: 'orderId', type: 'string' },
      { name: 'amount', type: 'int' },
    ];
    const checkout = tempProject({
      'readset.yaml': 'producer: checkout\ntopics: { orders.order-placed: { schema: order.avsc } }',
      'order.avsc': { type: 'record', name: 'shop.OrderPlaced', fields },
    });
    const { json } = await runReadset(['verify', '--json', '--contracts', join(RELEASES, release, 'contracts')], {
      cwd: checkout.dir,
    });
    expect(json.findings).toContainEqual(
      expect.objectContaining({ field: 'discount', blocking: true, location: 'src/invoice.ts:13' }),
    );
  });

  test('its database opens, with its deployments, reads and schema ids', async () => {
    const db = tempProject().path('broker.sqlite');
    writeFileSync(db, gunzipSync(readFileSync(join(RELEASES, release, 'broker.sqlite.gz'))));
    const broker = await spawnBroker({ db });
    const deploy = await broker.readset('can-i-deploy checkout@1 --to production --json');
    expect(deploy.json).toMatchObject({ verdict: 'yes', checked: { length: 2 } });
    const drop = await broker.readset('can-i-drop checkout discount --json');
    expect(drop.json).toMatchObject({
      verdict: 'no',
      findings: [{ consumer: 'billing', location: 'src/invoice.ts:13' }],
    });
    expect((await (await fetch(`${broker.url}/schemas/ids/1`)).json()).schema).toContain('OrderPlaced');
  });
});
