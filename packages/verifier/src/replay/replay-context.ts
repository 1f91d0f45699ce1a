import type { Offer } from '@readset/contract';
import type { ProducerConnection } from './producer-connection';
import type { ReplaySettings } from './replay-settings';

export interface ReplayContext {
  offer: Offer;
  settings: ReplaySettings;
  connection: ProducerConnection;
}
