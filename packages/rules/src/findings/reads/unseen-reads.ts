import type { HttpInteraction, Interaction, MessageInteraction } from '@readset/contract';
import { type Reads, readsIn } from './reading';

/**
 * What the source may read of the payload that a test of a tombstone or of a refusal does not show it. It counts only
 * where none of the `others` shows that payload.
 */
export function unseenReadsOf(
  interaction: HttpInteraction | MessageInteraction,
  others: Interaction[] = [],
): Reads | undefined {
  const { description, recording } = interaction;
  if (!recording?.unseen || others.some((other) => showsPayloadOf(interaction, other))) return undefined;
  return readsIn(description, { ...recording.unseen, ignores: recording.ignores });
}

function showsPayloadOf(interaction: HttpInteraction | MessageInteraction, other: Interaction): boolean {
  if (interaction.kind === 'message') {
    if (other.kind !== 'message' || other.topic !== interaction.topic || other.recording?.tombstone) return false;
    const [own, theirs] = [interaction, other].map(
      ({ recording }) => recording?.type ?? recording?.reader?.schema.type,
    );
    return own === undefined || own === theirs;
  }
  if (other.kind !== 'http' || other.response.status >= 300) return false;
  // With no template to go by, one segment may be a parameter.
  const [own = [], theirs = []] = [interaction, other].map(({ request }) => request.path.split('/'));
  const differing = own.filter((segment, index) => segment !== theirs[index]);
  return (
    interaction.request.method === other.request.method &&
    own.length === theirs.length &&
    own[1] === theirs[1] &&
    differing.length <= 1
  );
}
