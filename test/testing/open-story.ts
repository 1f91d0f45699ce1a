import { join } from 'node:path';
import { Stage } from '../../packages/cli/src/demo/stage';
import { runReadset } from './run-readset';

const EXIT_CODES = { yes: 0, no: 1, error: 2, unknown: 3 };
const MINUTE_MS = 60_000;

export type Story = Awaited<ReturnType<typeof openStory>>;

/** An example on its stage. Close the stage when the story is over. */
export async function openStory(example: string) {
  const stage = await Stage.open(join(__dirname, '../..'), example);

  /** The command's `--json`, with its blocking findings picked out. */
  async function ask(command: string, release?: string) {
    const { json, code } = await runReadset(`${command} --json`, {
      cwd: release ? stage.copy.folderOf(release) : stage.copy.dir,
      env: { READSET_BROKER_URL: stage.broker.url },
    });
    expect(code).toBe(EXIT_CODES[json.verdict as keyof typeof EXIT_CODES]);
    return { ...json, blocking: json.findings.filter((finding: any) => finding.blocking) };
  }

  /** Matches a time that is so many days ahead on the broker's clock, give or take the time that the test takes. */
  function inDays(days: number) {
    const expected = stage.daysFromNow(days);
    return {
      asymmetricMatch: (time: string) => Math.abs(Date.parse(time) - expected.getTime()) < 5 * MINUTE_MS,
      toString: () => `about ${expected.toISOString()}`,
    };
  }

  return { stage, ask, inDays };
}
