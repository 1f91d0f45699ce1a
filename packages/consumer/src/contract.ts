import { type ProviderState, ReadsetError } from '@readset/contract';
import { type ContractOptions, type Settings, settingsOf } from './contract-options';
import { binaryFile, multipartFile } from './http/file-parts';
import type {
  ExplicitRules,
  HttpDeclaration,
  InteractionExample,
  RequestExample,
  ResponseExample,
} from './http/http-declaration';
import { type HttpContext, type MockServerInfo, runHttpTest } from './http/run-http-test';
import type { Plain } from './matchers/matcher';
import { MessageInteraction } from './messages/message-interaction';
import { providerState } from './provider-state';
import { testSite } from './source/test-site';

/**
 * What one consumer needs of one producer. Its HTTP chain is that of Pact's `PactV3`, and `Body` is the type of the
 * last response's example.
 */
export class Contract<Body = unknown> {
  private readonly settings: Settings;
  private readonly states: ProviderState[] = [];
  private readonly declared: HttpDeclaration[] = [];

  constructor(options: ContractOptions) {
    this.settings = settingsOf(options);
  }

  /** A state that the producer must be in for the next interaction. */
  given(state: string, parameters?: Record<string, unknown>): this {
    this.states.push(providerState(state, parameters));
    return this;
  }

  expectsToReceive<Content = unknown>(description: string): MessageInteraction<Content> {
    if (!description) throw new ReadsetError('usage', 'Give .expectsToReceive() a description of the message.');
    return new MessageInteraction(this.settings, description, this.states.splice(0));
  }

  uponReceiving(description: string): this {
    if (!description) throw new ReadsetError('usage', 'Give .uponReceiving() a description of the request.');
    this.declared.push({ description, states: this.states.splice(0), ignores: [] });
    return this;
  }

  withRequest(request: RequestExample): this {
    this.current.request = request;
    return this;
  }

  willRespondWith<Example>(response: ResponseExample & { body?: Example }): Contract<Plain<Example>> {
    this.current.response = response;
    this.current.states.push(...this.states.splice(0));
    return this as Contract as Contract<Plain<Example>>;
  }

  addInteraction(interaction: InteractionExample): this {
    if (!interaction) {
      throw new ReadsetError(
        'usage',
        "This chain is PactV3's: leave out PactV4's .addInteraction(), and its builders.",
      );
    }
    const { states = [], uponReceiving, withRequest, willRespondWith } = interaction;
    for (const { description, parameters } of states) this.given(description, parameters);
    this.uponReceiving(uponReceiving).withRequest(withRequest).willRespondWith(willRespondWith);
    return this;
  }

  withRequestMatchingRules(request: RequestExample, rules: ExplicitRules): this {
    Object.assign(this.current, { request: { ...this.current.request, ...request }, requestRules: rules });
    return this;
  }

  /** Pact takes the request here too. */
  withResponseMatchingRules(request: RequestExample, rules: ExplicitRules): this {
    Object.assign(this.current, { request: { ...this.current.request, ...request }, responseRules: rules });
    return this;
  }

  withRequestBinaryFile(request: RequestExample, contentType: string, file: string): this {
    return this.withRequestMatchingRules(...binaryFile(request, contentType, file));
  }

  withRequestMultipartFileUpload(
    request: RequestExample,
    contentType: string,
    file: string,
    part: string,
    boundary?: string,
  ): this {
    return this.withRequestMatchingRules(...multipartFile(request, contentType, file, part, boundary));
  }

  withResponseBinaryFile(response: ResponseExample, contentType: string, file: string): this {
    [this.current.response, this.current.responseRules] = binaryFile(response, contentType, file);
    return this;
  }

  withResponseMultipartFileUpload(
    response: ResponseExample,
    contentType: string,
    file: string,
    part: string,
    boundary?: string,
  ): this {
    [this.current.response, this.current.responseRules] = multipartFile(response, contentType, file, part, boundary);
    return this;
  }

  /** States that the consumer doesn't need these fields of the last response. The code must not ask for them. */
  ignores(...paths: string[]): this {
    this.current.ignores.push(...paths);
    return this;
  }

  /** Serves the interactions declared since the last test, and records what the code reads of their responses. */
  async executeTest<Result>(
    test: (server: MockServerInfo, context: HttpContext<Body>) => Result,
  ): Promise<Awaited<Result>> {
    // oxlint-disable-next-line typescript/unbound-method
    return await runHttpTest(this.declared.splice(0), this.settings, testSite(this.executeTest), test);
  }

  private get current(): HttpDeclaration {
    const current = this.declared.at(-1);
    if (!current) throw new ReadsetError('usage', 'Start an HTTP interaction with .uponReceiving(description).');
    return current;
  }
}
