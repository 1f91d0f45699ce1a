import { parseMode } from '@readset/schema';
import * as v from 'valibot';
import { validated } from '../../server/validated';
import type { Session } from '../../storage/session';
import { checkSubject } from '../check-subject';
import { blaming, RegistryError } from '../registry-error';
import {
  changeSetting,
  clearSettings,
  GLOBAL,
  type Kind,
  ownSetting,
  requireWritable,
  settingInForce,
  WRITE_MODES,
} from '../storage/settings';
import { findVersions } from '../storage/subject-versions';
import { isBlank } from '../submission';
import { type Endpoint, reading } from './endpoint';
import type { RegistryCall } from './registry-call';

const ConfigShape = v.looseObject({
  compatibility: v.nullish(v.string()),
  compatibilityLevel: v.nullish(v.string()),
  normalize: v.nullish(v.boolean()),
  checkConsumers: v.nullish(v.boolean()),
});
const ModeShape = v.object({ mode: v.pipe(v.string(), v.toUpperCase(), v.picklist(WRITE_MODES)) });

async function changeConfig(session: Session, { subject, request }: RegistryCall): Promise<object> {
  const body = await blaming('invalid-config', () => validated(ConfigShape, request.body));
  const { compatibility, compatibilityLevel, normalize, checkConsumers, ...others } = body;
  const level = compatibility ?? compatibilityLevel;
  const switches = Object.entries({ normalize, checkConsumers }).filter(([, value]) => typeof value === 'boolean');
  const unserved = Object.keys(others).find((key) => !isBlank(others[key]));
  if (unserved !== undefined || (!level && switches.length === 0)) {
    const lead = unserved === undefined ? 'It sets nothing' : `This registry has no setting "${unserved.slice(0, 80)}"`;
    throw new RegistryError('invalid-config', `${lead}. The settings are compatibility, normalize and checkConsumers.`);
  }
  const mode = level ? await blaming('invalid-config', () => parseMode(level)) : undefined;
  await requireWritable(session, subject);
  await changeSetting(session, 'config', subject, {
    ...(mode && { compatibilityLevel: mode }),
    ...Object.fromEntries(switches),
  });
  return { compatibility: mode, ...Object.fromEntries(switches) };
}

async function changeMode(session: Session, call: RegistryCall): Promise<object> {
  const { subject } = call;
  const setting = await blaming('invalid-mode', () => validated(ModeShape, call.request.body));
  const isImporting = (await settingInForce(session, 'mode', subject)).mode === 'IMPORT';
  if (setting.mode === 'IMPORT' && !isImporting && !call.flag('force')) {
    const [existing] = await findVersions(session, subject === GLOBAL ? {} : { subject }, 'live');
    if (existing)
      throw new RegistryError('not-permitted', `'${existing.subject}' has schemas. Set force=true to import.`);
  }
  await changeSetting(session, 'mode', subject, setting);
  return setting;
}

function settingEndpoints(kind: Kind, change: Endpoint['answer']): Endpoint[] {
  const path = `/${kind}{/:subject}`;
  const isInherited = async (session: Session, subject: string): Promise<boolean> =>
    subject !== GLOBAL && !(await ownSetting(session, kind, subject));
  return [
    reading(path, async (session, call) => {
      if (!call.flag('defaultToGlobal') && (await isInherited(session, call.subject))) {
        throw new RegistryError(`${kind}-not-set`, `Subject '${call.subject}' has no ${kind} of its own.`);
      }
      return settingInForce(session, kind, call.subject);
    }),
    {
      method: 'put',
      path,
      access: 'write',
      async answer(session, call) {
        if (call.subject !== GLOBAL) await checkSubject(call.subject);
        return change(session, call);
      },
    },
    {
      method: 'delete',
      path,
      access: 'write',
      async answer(session, { subject }) {
        if (await isInherited(session, subject)) {
          throw new RegistryError('subject-not-found', `Subject '${subject}' has no ${kind} of its own.`);
        }
        if (kind === 'config') await requireWritable(session, subject);
        const former = await settingInForce(session, kind, subject);
        await clearSettings(session, [kind], subject);
        return former;
      },
    },
  ];
}

export const SETTING_ENDPOINTS: Endpoint[] = [
  ...settingEndpoints('config', changeConfig),
  ...settingEndpoints('mode', changeMode),
];
