import type { ApplicationVersion } from '@readset/contract';

export function applicationPage(
  broker: string,
  { application, version }: ApplicationVersion,
  environment: string,
): string {
  const query = new URLSearchParams({ version, environment });
  return `${broker}/ui/applications/${encodeURIComponent(application)}?${query.toString()}`;
}

export function fieldsPage(broker: string, producer: string): string {
  return `${broker}/ui/producers/${encodeURIComponent(producer)}/fields`;
}
