import type { Finding, SchemaSource } from '@readset/contract';
import { breaksForLiveConsumers } from '@readset/rules';
import { checkCompatibility, type Mode, parseSchema, type Schema } from '@readset/schema';
import { sqlFleet } from '../storage/fleet/sql-fleet';
import type { Session } from '../storage/session';
import { settingInForce } from './storage/settings';
import { requireSchema, sourceOf } from './storage/stored-schemas';
import type { StoredVersion } from './storage/subject-versions';

const MOST_REASONS = 50;

/** Why the subject won't take the schema after these versions: by its mode, and by the live consumers of its topic. */
export async function reasonsToRefuse(
  session: Session,
  subject: string,
  source: SchemaSource,
  versions: StoredVersion[],
): Promise<string[]> {
  const { compatibilityLevel, checkConsumers = true } = await settingInForce(session, 'config', subject);
  const topic = checkConsumers ? /^(.+)-value$/.exec(subject)?.[1] : undefined;
  const breaks = topic ? await breaksForLiveConsumers(sqlFleet(session), topic, source, session.now) : [];
  const conflicts = await modeFindings(session, source, versions, compatibilityLevel);
  const reasons = [
    ...breaks.map(({ message, location }) => (location ? `${message} (${location})` : message)),
    ...conflicts.map(({ message }) => `${compatibilityLevel}: ${message}`),
  ];
  const more = reasons.length - MOST_REASONS;
  return more > 0 ? [...reasons.slice(0, MOST_REASONS), `There are ${more} more.`] : reasons;
}

export async function modeFindings(
  session: Session,
  source: SchemaSource,
  versions: StoredVersion[],
  mode: Mode,
): Promise<Finding[]> {
  if (mode === 'NONE') return [];
  const compared = mode.endsWith('TRANSITIVE') ? versions : versions.slice(-1);
  const history: Schema[] = [];
  for (const { id } of compared) {
    const { content } = await requireSchema(session, id);
    history.push(parseSchema(await sourceOf(session, content, `schema ${id}`)));
  }
  const numbers = compared.map(({ version }) => version);
  return checkCompatibility(history, parseSchema(source), mode, numbers).findings;
}
