import type { Answer, Offer } from '@readset/contract';
import { canIDeploy, canIDrop, MemoryFleet, plan, verify } from '@readset/rules';
import type { Dice } from '../../packages/rules/src/findings/testing/avro/dice';
import { type Design, evolve, firstDesign, type Member, sourceOf } from './design';
import { interactionOf, randomReader } from './reader';
import { type Build, nameOf, Reality } from './reality';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;
const STEPS = 60;
const environment = 'production';

/** Two applications write `orders`; billing reads it and writes `invoices`, which checkout reads in turn. */
const ROLES: Record<string, { writes: string[]; reads: string[] }> = {
  checkout: { writes: ['orders'], reads: ['invoices'] },
  kiosk: { writes: ['orders'], reads: [] },
  billing: { writes: ['invoices'], reads: ['orders'] },
  email: { writes: [], reads: ['orders'] },
  ledger: { writes: [], reads: ['orders', 'invoices'] },
};
const APPLICATIONS = Object.keys(ROLES);
const OWNERS = { orders: 'checkout', invoices: 'billing' };

export type Tally = Record<string, number>;

/** A fleet that evolves at random and deploys only what the gates allow. It throws when a gate was wrong. */
export class Timeline {
  private readonly fleet = new MemoryFleet();
  private readonly reality = new Reality();
  private readonly builds: Build[] = [];
  private readonly lineages: Record<string, Design[]>;
  private readonly log: string[] = [];

  constructor(
    private readonly dice: Dice,
    private readonly tally: Tally,
  ) {
    this.lineages = { orders: [firstDesign(dice)], invoices: [firstDesign(dice)] };
  }

  async run() {
    for (const application of APPLICATIONS) this.build(application, false);
    const { dice } = this;
    const some = () =>
      [...new Set([dice(APPLICATIONS), dice(APPLICATIONS), dice(APPLICATIONS)])].map((name) => this.head(name));
    const ship = () => this.deploy([this.build(dice(APPLICATIONS), true)]);
    const deployHead = () => this.deploy([this.head(dice(APPLICATIONS))]);
    const wait = async () => this.reality.wait(dice([HOUR, DAY, 3 * DAY, 8 * DAY]));
    const common = [ship, ship, ship, deployHead, deployHead, deployHead, wait, wait];
    const actions = [
      ...common,
      () => this.deploy([dice(this.builds)]),
      () => this.deploy(some()),
      () => this.followPlan(some()),
      () => this.drop(dice(['checkout', 'kiosk', 'billing'])),
      () => dice([() => this.purge(), () => this.retire(), () => this.retire()])(),
    ];
    for (let step = 0; step < STEPS; step++) {
      await Promise.resolve(dice(actions)());
      this.check(this.reality.harm());
      this.reality.wait(1000);
    }
  }

  private get now() {
    return new Date(this.reality.now);
  }

  private head(application: string): Build {
    return this.builds.findLast((build) => build.application === application);
  }

  private build(application: string, changes: boolean): Build {
    const { dice, lineages } = this;
    const previous = this.head(application);
    const writes = ROLES[application].writes.map((topic) => {
      if (changes && dice([true, true, false])) lineages[topic].push(evolve(dice, lineages[topic]));
      const isKept = previous && dice([true, true, true, false]);
      const retentionMs = isKept ? previous.writes[0].retentionMs : dice([DAY, 7 * DAY, 7 * DAY, 14 * DAY, undefined]);
      return { topic, design: lineages[topic].at(-1), retentionMs };
    });
    const readers = ROLES[application].reads.map((topic, index) =>
      previous && dice([true, false, false])
        ? previous.readers[index]
        : randomReader(dice, topic, dice(lineages[topic].slice(-2))),
    );
    const build = { application, version: String(this.builds.length), writes, readers };
    this.builds.push(build);
    return this.publish(build, 'main');
  }

  private publish(build: Build, branch: string): Build {
    const { application, version, readers } = build;
    const contracts = readers.map((reader) => ({
      consumer: application,
      producer: OWNERS[reader.topic],
      interactions: [interactionOf(reader)],
    }));
    this.fleet.publish({
      application,
      version,
      branch,
      contracts,
      offer: build.writes.length > 0 ? offerOf(build) : undefined,
    });
    this.log.push(`publish ${JSON.stringify(build)}`);
    return build;
  }

  private async deploy(builds: Build[]) {
    const manner = this.dice(['main', 'main', 'main', 'main', 'main', 'second instance', 'release', 'claim']);
    const question = { versions: builds, environment, claim: manner === 'claim', claimMs: 2 * DAY };
    const answer = await canIDeploy(this.fleet, question, this.now);
    this.note(`can-i-deploy ${builds.map(nameOf).join(' ')} as ${manner}: ${answer.verdict}`);
    this.count(answer.verdict);
    if (answer.verdict !== 'yes') {
      await this.checkDate(answer, (time) => canIDeploy(this.fleet, { versions: builds, environment }, time));
      return this.countIfNeedless(answer, builds);
    }
    // While they roll out, the new versions run beside all the old ones.
    this.check(this.reality.harm(builds));
    for (const build of builds) {
      if (!answer.claimedUntil) this.start(build, manner);
      else if (!this.reality.running.has(`claim ${nameOf(build)}`)) {
        this.fleet.claim(environment, build, this.reality.now, Date.parse(answer.claimedUntil));
        this.reality.start(`claim ${nameOf(build)}`, build, Date.parse(answer.claimedUntil));
      }
    }
  }

  private start(build: Build, manner: string) {
    const { application, version } = build;
    const event =
      manner === 'release' ? ({ kind: 'release' } as const) : ({ kind: 'deployment', instance: manner } as const);
    this.fleet.record({ ...event, environment, application, version }, this.reality.now);
    this.reality.stop(`claim ${nameOf(build)}`);
    this.reality.start(`${manner} ${manner === 'release' ? nameOf(build) : application}`, build);
  }

  private async followPlan(builds: Build[]) {
    // A plan replaces every instance, and counts on no claim expiring on the way.
    const slots = [...this.reality.running.keys()];
    if (slots.some((slot) => /^(claim|second instance) /.test(slot))) return;
    const { steps } = await plan(this.fleet, { versions: builds, environment }, this.now);
    for (const { application, notBefore } of steps) {
      const build = builds.find((each) => each.application === application);
      if (notBefore) this.reality.wait(Date.parse(notBefore) - this.reality.now);
      this.note(`planned step ${nameOf(build)}`);
      this.count('planned steps');
      this.checkYes('a planned step', await canIDeploy(this.fleet, { versions: [build], environment }, this.now));
      this.check(this.reality.harm([build]));
      this.start(build, 'main');
    }
  }

  /** A date is the first moment of a yes, unless a claim expires on the way. */
  private async checkDate({ safeAfter }: Answer, askAt: (time: Date) => Promise<Answer>) {
    if (!safeAfter || [...this.reality.running.keys()].some((slot) => slot.startsWith('claim'))) return;
    this.count('dates confirmed');
    this.checkYes(`the question at ${safeAfter}`, await askAt(new Date(safeAfter)));
    if ((await askAt(new Date(Date.parse(safeAfter) - 1))).verdict === 'yes') this.check(`${safeAfter} is too late`);
  }

  /** Taking a field out of a version that passes must leave it passing where can-i-drop says yes, and only there. */
  private async drop(producer: string) {
    const head = this.head(producer);
    const [written] = head.writes;
    const member = this.dice(written.design.members);
    const answer = await canIDrop(this.fleet, { producer, field: member.name }, this.now);
    if (member.name === 'id') return;
    await this.checkDate(answer, (time) => canIDrop(this.fleet, { producer, field: member.name }, time));
    const design = { ...written.design, members: written.design.members.filter((each) => each !== member) };
    const trimmed = this.publish(
      { ...head, version: `trim-${this.log.length}`, writes: [{ ...written, design }] },
      'trim',
    );
    this.note(`can-i-drop ${producer} ${member.name}: ${answer.verdict}`);
    const gates = {
      verify: (build: Build) => verify(this.fleet, { offer: offerOf(build), version: 'next' }, this.now),
      'can-i-deploy': (build: Build) => canIDeploy(this.fleet, { versions: [build], environment }, this.now),
    };
    const untrimmed = this.publish({ ...head, version: `same-${this.log.length}` }, 'trim');
    for (const [name, gate] of Object.entries(gates)) {
      const before = await gate(untrimmed);
      if (before.verdict !== 'yes') continue;
      const without = await gate(trimmed);
      if (answer.verdict === 'yes') {
        this.count('drops confirmed');
        this.checkYes(`${name} without ${member.name}`, without);
      } else if (name === 'verify' && !before.findings.some(({ excused }) => excused === 'pending')) {
        // Only can-i-drop heeds a consumer that is pending, and only can-i-deploy overlooks main branches.
        if (this.fillsItsPlace(written.topic, design, member)) continue;
        this.count('holds confirmed');
        if (without.verdict !== answer.verdict || without.safeAfter !== answer.safeAfter) {
          this.check(`verify without ${member.name} says ${without.verdict}, until ${without.safeAfter}`);
        }
      }
    }
  }

  /** A later field of the same type slides into the place of the one that went, so a `fixed` reader of it still decodes. */
  private fillsItsPlace(topic: string, trimmed: Design, gone: Member) {
    const layoutOf = ({ members }: Design) => members.map(({ type, nullable }) => `${type} ${!nullable}`).join();
    return this.builds
      .flatMap(({ readers }) => readers)
      .filter((reader) => reader.topic === topic && reader.decoding === 'fixed')
      .some(
        ({ schema }) => schema.members.some(({ name }) => name === gone.name) && layoutOf(schema) === layoutOf(trimmed),
      );
  }

  private purge() {
    const topic = this.dice(Object.keys(OWNERS));
    this.note(`purge ${topic}`);
    this.fleet.record({ kind: 'purge', environment, topic }, this.reality.now);
    this.reality.purge(topic);
  }

  private retire() {
    const slots = [...this.reality.running].filter(([slot]) => !slot.startsWith('claim'));
    if (slots.length === 0) return;
    const [slot, { build }] = this.dice(slots);
    const { application, version } = build;
    const instance = slot.slice(0, slot.lastIndexOf(' '));
    const event =
      instance === 'release' ? ({ kind: 'support-ended' } as const) : ({ kind: 'undeployment', instance } as const);
    this.note(`retire ${slot}`);
    this.fleet.record({ ...event, environment, application, version }, this.reality.now);
    this.reality.stop(`claim ${nameOf(build)}`);
    this.reality.stop(slot);
  }

  /** A no is needless when nobody would fail today. Most such are precautions that the rules take on purpose. */
  private countIfNeedless({ findings }: Answer, builds: Build[]) {
    if (this.reality.harm(builds)) return;
    const present = [...builds, ...[...this.reality.running.values()].map(({ build }) => build)];
    const causes = findings
      .filter(({ blocking }) => blocking)
      .map(({ rule, severity, producer, producerVersion, message }) => {
        const isPresent = present.some((build) => nameOf(build) === `${producer}@${producerVersion}`);
        if (!isPresent)
          return /retained/.test(message) ? `retained records, ${rule}` : 'a producer that is not there yet';
        return /rolled back/.test(message) ? 'the grace period' : `${severity} ${rule}`;
      });
    this.count('needless');
    this.count(`needless: ${causes[0]}`);
  }

  private count(what: string) {
    this.tally[what] = (this.tally[what] ?? 0) + 1;
  }

  private note(line: string) {
    this.log.push(`${this.now.toISOString()} ${line}`);
  }

  private checkYes(what: string, { verdict, findings }: Answer) {
    if (verdict !== 'yes') this.check(`${what} is refused: ${findings[0].message}`);
  }

  private check(fault: string | undefined) {
    if (fault) throw new Error(`${fault}\n${this.log.join('\n')}`);
  }
}

function offerOf({ application, writes }: Build): Offer {
  const topics = writes.map(({ topic, design, retentionMs }) => [topic, { schemas: [sourceOf(design)], retentionMs }]);
  return { producer: application, topics: Object.fromEntries(topics) };
}
