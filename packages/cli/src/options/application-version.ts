import { currentVersion, splitVersion } from '@readset/client';
import { type ApplicationVersion, ReadsetError } from '@readset/contract';
import type { BrokerFlags } from './broker-option';
import { connect } from './connect';

export interface VersionFlags extends BrokerFlags {
  version?: string;
}

/** With no version named, it is the one being built. */
export async function applicationVersion(text: string, flags: VersionFlags): Promise<ApplicationVersion> {
  const { application, version = flags.version ?? currentVersion() } = splitVersion(text);
  if (flags.version !== undefined && version !== flags.version) {
    throw new ReadsetError('usage', `${text} and --version ${flags.version} name two versions. Give one.`);
  }
  return connect(flags).fullVersion({ application, version });
}
