import type { Replay } from '@readset/contract';

export type ReplayResult = Omit<Replay, 'contractHash'>;

/** The latest result counts for each interaction: for those that the later replay skipped, the earlier one stands. */
export function overlayReplay(earlier: ReplayResult | undefined, later: ReplayResult): ReplayResult {
  const { findings = [], skipped = [] } = later;
  if (!earlier || skipped.length === 0) return later;
  const neverRun = new Set(earlier.skipped);
  const leftAlone = new Set(skipped);
  for (const { interaction = '' } of findings) leftAlone.delete(interaction);

  // A failure that names no interaction may lie in any that was run then and not now.
  const unplacedStands = [...leftAlone].some((name) => !neverRun.has(name));
  const standing = (earlier.findings ?? []).filter(({ interaction }) =>
    interaction === undefined ? unplacedStands : leftAlone.has(interaction),
  );
  const mayStand = earlier.findings?.length ? standing.length > 0 : unplacedStands;
  return {
    success: later.success && (earlier.success || !mayStand),
    findings: [...standing, ...findings],
    skipped: skipped.filter((name) => neverRun.has(name)),
  };
}
