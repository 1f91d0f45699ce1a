import { type Answer, formatTime, listed, parsePath } from '@readset/contract';
import { distinct } from '../distinct';
import type { Hold } from './holds-on';
import type { Target } from './target';

/** Where expand and contract stands: readers move off, reader schemas are trimmed, the grace runs out, the field goes. */
export function nextStep({ verdict, safeAfter }: Answer, holds: Hold[], target: Target): string {
  const what = target.path ?? target.channels?.join(' and ');
  const current = holds.filter(({ party }) => party.standing !== 'departed');
  const readers = current.filter(({ use }) => use !== 'decode');
  if (readers.length > 0) {
    const unmarked = target.fields.some(({ field }) => !field.deprecated);
    const keep = `${unmarked ? `Mark ${what} deprecated and keep` : `Keep ${what} and go on`} providing it, beside whatever replaces it.`;
    return `${keep} Move ${namesOf(readers)} off it, and deploy.`;
  }
  if (current.length > 0) {
    return `Nobody reads ${what} now. Take it out of the reader schema of ${namesOf(current)}, or give it a default there, and deploy.`;
  }
  const removal = `remove ${what}${reservation(target)}`;
  if (safeAfter) return `Wait until ${formatTime(safeAfter)}, then ${removal}.`;
  return verdict === 'yes' ? `You can ${removal}.` : `Supply the missing evidence, then ask about ${what} again.`;
}

function namesOf(holds: Hold[]): string {
  return listed(distinct(holds.map(({ party }) => party.version.application)).sort());
}

function reservation({ fields }: Target): string {
  const lines = fields
    .filter(({ field }) => field.number !== undefined)
    .map(({ field }) => `reserved ${field.number}; reserved "${String(parsePath(field.path).at(-1))}";`);
  return lines.length > 0 ? ` and put \`${distinct(lines).join('` or `')}\` in its place` : '';
}
