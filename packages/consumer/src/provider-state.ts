import type { JsonObject, ProviderState } from '@readset/contract';
import { jsonOf } from './examples/json-of';
import { reify } from './examples/reify';

export function providerState(name: string, parameters?: Record<string, unknown>): ProviderState {
  return parameters ? { name, params: jsonOf(reify(parameters)) as JsonObject } : { name };
}
