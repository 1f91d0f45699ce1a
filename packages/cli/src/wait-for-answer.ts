import { setTimeout as pause } from 'node:timers/promises';
import { type Answer, formatDuration } from '@readset/contract';
import { withProgress } from './terminal/progress';

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;

/** Asks again while the answer is unknown, or is a no that will turn into a yes before the time is up. */
export function waitForAnswer<T extends Answer>(ask: () => Promise<T>, waitMs: number): Promise<T> {
  const deadline = Date.now() + waitMs;
  return withProgress(async (say) => {
    for (let pauseMs = FIRST_PAUSE_MS; ; pauseMs = Math.min(pauseMs * 2, LONGEST_PAUSE_MS)) {
      const answer = await ask();
      const leftMs = deadline - Date.now();
      const mayChange = answer.verdict === 'unknown' || Date.parse(answer.safeAfter ?? '') <= deadline;
      if (!mayChange || leftMs <= 0) return answer;
      const reason = answer.findings.find((finding) => finding.blocking)?.message ?? '';
      say(`Waiting up to ${formatDuration(Math.ceil(leftMs / 1000) * 1000)} more. ${reason}`);
      await pause(Math.min(pauseMs, leftMs));
    }
  });
}
