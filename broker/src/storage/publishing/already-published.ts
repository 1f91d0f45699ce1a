import { type ApplicationVersion, ReadsetError } from '@readset/contract';

export function alreadyPublished({ application, version }: ApplicationVersion, what: string): ReadsetError {
  return new ReadsetError(
    'conflict',
    `${application}@${version} was already published with ${what}. What is published never changes: publish this under a new version.`,
  );
}
