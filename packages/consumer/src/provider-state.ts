import type { JsonObject, ProviderState } from '@readset/contract';
import { jsonOf } from './examples/json-of';

export function providerState(name: string, parameters?: Record<string, unknown>): ProviderState {
  return parameters ? { name, params: jsonOf(parameters) as JsonObject } : { name };
}
