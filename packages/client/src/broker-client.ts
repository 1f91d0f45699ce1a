import {
  type ApplicationVersion,
  type DeployAnswer,
  type DeployQuestion,
  type DropAnswer,
  type DropQuestion,
  type EnvironmentEvent,
  type EnvironmentSummary,
  type FieldsAnswer,
  type JsonObject,
  packPact,
  type PlanAnswer,
  type PlanQuestion,
  type Publication,
  type PublishReceipt,
  type ReplayPublication,
  type VerifyAnswer,
  type VerifyQuestion,
  type VersionDescription,
  type WriteReceipt,
} from '@readset/contract';
import { type Call, Connection, type ConnectionOptions } from './connection';

/** The broker's `/api`. Every failure is a `ReadsetError`. */
export class BrokerClient {
  readonly #connection: Connection;

  constructor(options: ConnectionOptions) {
    this.#connection = new Connection(options);
  }

  /** The broker's address without credentials, fit to print. */
  get url(): string {
    return this.#connection.url;
  }

  publish(publication: Publication): Promise<PublishReceipt> {
    const ifTooLarge = 'Split the contract files over several folders, and publish each with its own --shard.';
    const packed = { ...publication, contracts: publication.contracts.map(packPact) };
    return this.#post('publications', packed, { repeatable: true, expects: 'changed', ifTooLarge });
  }

  /** Not repeatable: a late copy could undo a newer event. */
  record(event: EnvironmentEvent): Promise<WriteReceipt> {
    return this.#post('events', event, { repeatable: false, expects: 'changed' });
  }

  /** Not repeatable: the latest result counts. */
  publishReplay(replay: ReplayPublication): Promise<WriteReceipt> {
    return this.#post('replays', replay, { repeatable: false, expects: 'changed' });
  }

  createEnvironment(name: string): Promise<WriteReceipt> {
    return this.#post('environments', { name }, { repeatable: true, expects: 'changed' });
  }

  /** With `claim`, this needs the write token. */
  canIDeploy({ claim, claimMs, ...question }: DeployQuestion): Promise<DeployAnswer> {
    return claim ? this.#ask('claims', { ...question, claimMs }) : this.#ask('can-i-deploy', question);
  }

  plan(question: PlanQuestion): Promise<PlanAnswer> {
    return this.#ask('plan', question);
  }

  verify(question: VerifyQuestion): Promise<VerifyAnswer> {
    return this.#ask('verify', question);
  }

  canIDrop(question: DropQuestion): Promise<DropAnswer> {
    return this.#ask('can-i-drop', question);
  }

  fields(question: { producer: string }): Promise<FieldsAnswer> {
    return this.#ask('fields', question);
  }

  /** A Pact V4 document. */
  contract(hash: string): Promise<JsonObject> {
    return this.#get(['contracts', hash], 'interactions');
  }

  environment(name: string): Promise<EnvironmentSummary> {
    return this.#get(['environments', name], 'live');
  }

  version(application: string, version: string): Promise<VersionDescription> {
    return this.#get(['applications', application, 'versions', version], 'contracts');
  }

  /** Reports cut a commit hash short, and so do people. */
  async fullVersion({ application, version }: ApplicationVersion): Promise<ApplicationVersion> {
    const isCutShort = /^[\da-f]{7,39}$/.test(version);
    return { application, version: isCutShort ? (await this.version(application, version)).version : version };
  }

  #get<T>(segments: string[], expects: string): Promise<T> {
    const path = `api/${segments.map(encodeURIComponent).join('/')}`;
    return this.#connection.send({ method: 'GET', path, repeatable: true, expects });
  }

  #ask<T>(name: string, question: object): Promise<T> {
    return this.#post(name, question, { repeatable: true, expects: 'verdict' });
  }

  #post<T>(name: string, body: object, traits: Omit<Call, 'method' | 'path' | 'body'>): Promise<T> {
    return this.#connection.send({ method: 'POST', path: `api/${name}`, body, ...traits });
  }
}
