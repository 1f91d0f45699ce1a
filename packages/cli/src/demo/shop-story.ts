import type { Narrator } from './narrator';
import type { Stage } from './stage';

type Chapter = (stage: Stage, tell: Narrator) => Promise<void>;

const whoReadsWhat: Chapter = async (stage, tell) => {
  await tell.say(
    'checkout writes OrderPlaced to a topic that keeps records for 7 days, and serves GET /orders/{id}.',
    'Each of its five consumers has ordinary tests, like this one:',
  );
  await tell.show('billing@1', 'src/invoice.test.ts');
  await tell.say('Running them, to record what the code really reads, and publishing that to a broker…');
  await stage.beginWith('checkout@1', 'billing@1', 'inventory@1', 'email@1', 'analytics@1', 'storefront@1');
  await tell.ask('fields checkout', 'yes');
};

const widen: Chapter = async (stage, tell) => {
  await tell.say('checkout@2 makes amount a long, and adds currency. A schema registry accepts that:');
  stage.copy.folderOf('checkout@1');
  await tell.ask('check schemas/order-placed.avsc --against ../checkout@1', 'yes', 'checkout@2');
  await stage.publish('checkout@2', 'billing@2', 'email@2');
  await stage.deploy('billing@2');
  await tell.say('billing has deployed the new schema. email has built it, but still runs the old one.');
  await tell.ask('can-i-deploy checkout@2 --to production', 'no');
  await tell.ask('plan checkout@2 email@2 --to production', 'yes');
  await stage.deploy('email@2', 'checkout@2');
};

const expand: Chapter = async (stage, tell) => {
  await stage.publish('checkout@3', 'billing@3');
  await tell.say('checkout@3 writes amountMinor beside amount. billing@3 reads only the new field, so it must wait:');
  await tell.ask('can-i-deploy billing@3 --to production', 'no');
  await stage.deploy('checkout@3');
  await tell.say(
    'Now checkout@3 is live. But the topic still holds older records, which billing@3 would invoice at 0:',
  );
  await tell.ask('can-i-deploy billing@3 --to production', 'no');
};

const contract: Chapter = async (stage, tell) => {
  await tell.ask('can-i-drop checkout amount', 'no');
  stage.passDays(7);
  await stage.publish('email@3');
  await stage.deploy('billing@3', 'email@3');
  await tell.say(
    "A week passes on the broker's clock. billing and email move to amountMinor, and nobody reads amount.",
  );
  await tell.ask('can-i-drop checkout amount', 'no');
  await stage.publish('email@4');
  await stage.deploy('email@4');
  await tell.say('email@4 takes amount out of its schema. It could still be rolled back:');
  await tell.ask('can-i-drop checkout amount', 'no');
  stage.passDays(7);
  await tell.say('Another week passes.');
  await tell.ask('can-i-drop checkout amount', 'yes');
  await stage.publish('checkout@4');
  await stage.deploy('checkout@4');
};

const defaultedField: Chapter = async (_stage, tell) => {
  await tell.say("checkout@5 deletes discount, which has a default. A registry's strictest mode accepts that:");
  await tell.ask('check schemas/order-placed.avsc --against ../checkout@4 --mode FULL_TRANSITIVE', 'yes', 'checkout@5');
  await tell.say('billing would read the default, and overcharge without an error. Readset knows who reads it:');
  await tell.ask('verify --version 5', 'no', 'checkout@5');
};

export const SHOP_STORY: [title: string, play: Chapter][] = [
  ['The shop: who reads what', whoReadsWhat],
  ['1. Widen a field', widen],
  ['2. Expand: add its successor', expand],
  ['3. Contract: retire the old field', contract],
  ['4. Delete a field that has a default', defaultedField],
];
