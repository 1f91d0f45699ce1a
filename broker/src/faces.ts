import { apiFace } from './api/api-face';
import { pactFace } from './pact/pact-face';
import { registryFace } from './registry/registry-face';
import type { Face } from './server/face';
import type { Store } from './storage/store';
import { webFace } from './web/web-face';

/** Routes are tried in this order, so the face with the hottest path goes first. */
export function facesOf(store: Store): Face[] {
  return [registryFace(store), apiFace(store), pactFace(store), webFace(store)];
}
