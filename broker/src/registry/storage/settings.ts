import type { Mode } from '@readset/schema';
import { insertRows } from '../../storage/insert-rows';
import type { Session } from '../../storage/session';
import { RegistryError } from '../registry-error';

export const GLOBAL = '';
export const WRITE_MODES = ['READWRITE', 'READONLY', 'READONLY_OVERRIDE', 'IMPORT'] as const;

export interface Settings {
  config: {
    compatibilityLevel: Mode;
    normalize?: boolean;
    /** False lets in a schema that breaks a live consumer. */
    checkConsumers?: boolean;
  };
  mode: { mode: (typeof WRITE_MODES)[number] };
}

export type Kind = keyof Settings;

const DEFAULTS: Settings = { config: { compatibilityLevel: 'BACKWARD' }, mode: { mode: 'READWRITE' } };

export async function ownSetting<K extends Kind>(
  { db }: Session,
  kind: K,
  subject: string,
): Promise<Partial<Settings[K]> | undefined> {
  const row = await db
    .selectFrom('registry_settings')
    .select('value')
    .where((where) => where.and({ subject, kind }))
    .executeTakeFirst();
  return row && (JSON.parse(row.value) as Partial<Settings[K]>);
}

export async function settingInForce<K extends Kind>(session: Session, kind: K, subject: string): Promise<Settings[K]> {
  return {
    ...DEFAULTS[kind],
    ...(await ownSetting(session, kind, GLOBAL)),
    ...(await ownSetting(session, kind, subject)),
  };
}

/** Keeps the members that `change` leaves out. */
export async function changeSetting<K extends Kind>(
  session: Session,
  kind: K,
  subject: string,
  change: Partial<Settings[K]>,
): Promise<void> {
  const value = JSON.stringify({ ...(await ownSetting(session, kind, subject)), ...change });
  await clearSettings(session, [kind], subject);
  await insertRows(session, 'registry_settings', [{ subject, kind, value }]);
}

export async function clearSettings({ db }: Session, kinds: Kind[], subject: string): Promise<void> {
  await db.deleteFrom('registry_settings').where('subject', '=', subject).where('kind', 'in', kinds).execute();
}

/** Returns the mode in which the subject may be written to. */
export async function requireWritable(session: Session, subject: string): Promise<'READWRITE' | 'IMPORT'> {
  const global = await settingInForce(session, 'mode', GLOBAL);
  const { mode } = global.mode === 'READONLY_OVERRIDE' ? global : await settingInForce(session, 'mode', subject);
  if (mode === 'READWRITE' || mode === 'IMPORT') return mode;
  const what = subject === GLOBAL ? 'The registry' : `Subject '${subject}'`;
  throw new RegistryError('not-permitted', `${what} is in read-only mode. PUT /mode changes that.`);
}
