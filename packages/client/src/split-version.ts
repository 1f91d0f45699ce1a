import { ReadsetError } from '@readset/contract';

/** Reads `APP[@VERSION]`. A name may start with `@`, as npm's scoped ones do. */
export function splitVersion(text: string): { application: string; version?: string } {
  const at = text.indexOf('@', 1);
  const [application, version] = at < 0 ? [text.trim()] : [text.slice(0, at).trim(), text.slice(at + 1).trim()];
  if (!application || version === '') {
    throw new ReadsetError('usage', `"${text}" is not APP or APP@VERSION. Is a variable not set?`);
  }
  return { application, version };
}
