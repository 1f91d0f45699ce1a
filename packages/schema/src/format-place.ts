import type { Place } from './model';

export function formatPlace(place: Place | undefined): string | undefined {
  return place && `${place.file}:${place.line}`;
}
