import { currentVersion, splitVersion } from '@readset/client';
import type { ApplicationVersion } from '@readset/contract';

/** With no version named, it is the one being built. */
export function applicationVersion(text: string): ApplicationVersion {
  const { application, version = currentVersion() } = splitVersion(text);
  return { application, version };
}
