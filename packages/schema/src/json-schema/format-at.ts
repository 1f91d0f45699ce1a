import type { Spot } from './files/spot';

/** OpenAPI 3.1 spells the format `byte` as `contentEncoding: base64`. */
export function formatAt(spot: Spot): string | undefined {
  return spot.text('format') ?? (spot.text('contentEncoding') === 'base64' ? 'byte' : undefined);
}
