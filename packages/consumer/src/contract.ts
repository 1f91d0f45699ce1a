import type { ProviderState } from '@readset/contract';
import { type ContractOptions, type Settings, settingsOf } from './contract-options';
import { MessageInteraction } from './messages/message-interaction';
import { providerState } from './provider-state';

/** What one consumer needs of one producer. Each `executeTest` records its interactions. */
export class Contract {
  private readonly settings: Settings;
  private states: ProviderState[] = [];

  constructor(options: ContractOptions) {
    this.settings = settingsOf(options);
  }

  /** A state that the producer must be in for the next interaction. */
  given(state: string, parameters?: Record<string, unknown>): this {
    this.states.push(providerState(state, parameters));
    return this;
  }

  expectsToReceive<Content = unknown>(description: string): MessageInteraction<Content> {
    return new MessageInteraction(this.settings, description, this.states.splice(0));
  }
}
