import { formatTime } from '@readset/contract';
import type { Party } from '../scene/party';
import { nameOf } from '../versions';

/** The sentence that says why this version counts. */
export function whereabouts(party: Party): string {
  const name = nameOf(party.version);
  switch (party.standing) {
    case 'live':
      return `${name} is live in ${party.scene.environment}.`;
    case 'claimed':
      return `${name} has an open claim on ${party.scene.environment}.`;
    case 'candidate':
      return `${name} would be deployed at the same time.`;
    case 'head':
      return party.version.standsIn
        ? `${name} is the latest version on no branch, and stands in for its main branch.`
        : `${name} is the head of its main branch.`;
    case 'departed':
      return `${name} left ${party.scene.environment} at ${formatTime(party.leftAt)}, and could be rolled back to.`;
    case 'retained':
      return `${name} left ${party.scene.environment} at ${formatTime(party.leftAt)}, but its records are still retained.`;
    case 'named':
      return '';
  }
}
