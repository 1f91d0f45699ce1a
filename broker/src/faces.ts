import { apiFace } from './api/api-face';
import type { Face } from './server/face';
import type { Store } from './storage/store';

/** Routes are tried in this order, so the face with the hottest path goes first. */
export function facesOf(store: Store): Face[] {
  return [apiFace(store)];
}
