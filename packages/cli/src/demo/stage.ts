import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { startBroker } from '@readset/broker';
import { ExampleCopy } from './example-copy';

const DAY_MS = 86_400_000;

/** A test named `….kafka.test.ts` needs a registry client, which Readset does not install. */
const RUNNABLE_TEST = /(?<!\.kafka)\.test\.js$/;

export interface Outcome {
  code: number | null;
  output: string;
}

/** An example's applications, each run in a process of its own, and a broker whose clock can be moved on. */
export class Stage {
  readonly #children = new Set<ChildProcess>();

  private constructor(
    readonly root: string,
    readonly copy: ExampleCopy,
    readonly broker: Awaited<ReturnType<typeof startBroker>>,
    private readonly clock: { aheadMs: number },
  ) {}

  /** `root` is the folder of Readset's package. */
  static async open(root: string, example: string): Promise<Stage> {
    const copy = new ExampleCopy(root, example);
    const clock = { aheadMs: 0 };
    const broker = await startBroker({ db: ':memory:', port: 0, now: () => new Date(Date.now() + clock.aheadMs) });
    return new Stage(root, copy, broker, clock);
  }

  /** By the broker's clock. */
  daysFromNow(days: number): Date {
    return new Date(Date.now() + this.clock.aheadMs + days * DAY_MS);
  }

  passDays(days: number): void {
    this.clock.aheadMs += days * DAY_MS;
  }

  /** Runs a command, in the folder of a release such as `billing@2` if one is named. */
  readset(command: string, release?: string, output: 'pipe' | 'inherit' = 'pipe'): Promise<Outcome> {
    return outcomeOf(this.#node([join(this.root, 'dist/readset.js'), ...command.split(' ')], release, output));
  }

  /** Runs a consumer's tests, which write its contracts. */
  async record(release: string): Promise<void> {
    const tests = readdirSync(join(this.copy.folderOf(release), 'src')).filter((file) => RUNNABLE_TEST.test(file));
    const args = [join(this.root, 'dist/examples/run-without-jest.js'), ...tests.map((file) => join('src', file))];
    expectSuccess(`The tests of ${release}`, await outcomeOf(this.#node(['--enable-source-maps', ...args], release)));
  }

  /** What each release's pipeline does on the main branch: test, then publish. */
  async publish(...releases: string[]): Promise<void> {
    await Promise.all(
      releases.map(async (release) => {
        if (!existsSync(join(this.copy.folderOf(release), 'readset.yaml'))) await this.record(release);
        await this.#must(`publish --version ${release.split('@')[1]} --branch main`, release);
      }),
    );
  }

  /** Each in turn asks the gate, and goes to production on its yes. */
  async deploy(...releases: string[]): Promise<void> {
    for (const release of releases) {
      await this.#must(`can-i-deploy ${release} --to production`);
      await this.#must(`record-deployment ${release} --to production`);
    }
  }

  /** The releases have been in production for a month, which is longer than any topic here keeps its records. */
  async beginWith(...releases: string[]): Promise<void> {
    await this.publish(...releases);
    const at = this.daysFromNow(-30).toISOString();
    await Promise.all(releases.map((release) => this.#must(`record-deployment ${release} --to production --at ${at}`)));
  }

  /** Starts a producer's `replay-server`, and resolves to its URL. */
  async serve(release: string): Promise<string> {
    const server = this.#node(['src/replay-server.js'], release);
    for await (const url of createInterface({ input: server.stdout as NodeJS.ReadableStream })) return url;
    throw new Error(`The server of ${release} did not start.`);
  }

  async close(): Promise<void> {
    for (const child of this.#children) child.kill();
    await this.broker.close();
    this.copy.remove();
  }

  async #must(command: string, release?: string): Promise<void> {
    expectSuccess(`readset ${command}`, await this.readset(command, release));
  }

  #node(args: string[], release?: string, output: 'pipe' | 'inherit' = 'pipe'): ChildProcess {
    const child = spawn(process.execPath, args, {
      cwd: release ? this.copy.folderOf(release) : this.copy.dir,
      env: { ...process.env, READSET_BROKER_URL: this.broker.url, READSET_BROKER_TOKEN: undefined },
      stdio: ['ignore', output, output],
    });
    this.#children.add(child);
    return child.on('close', () => this.#children.delete(child));
  }
}

async function outcomeOf(child: ChildProcess): Promise<Outcome> {
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream?.setEncoding('utf8').on('data', (text) => (output += text));
  const [code] = (await once(child, 'close')) as [number | null];
  return { code, output };
}

function expectSuccess(what: string, { code, output }: Outcome): void {
  if (code !== 0) throw new Error(`${what} ended with exit code ${code}:\n${output}`);
}
