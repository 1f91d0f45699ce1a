import { type HttpRequest, type HttpResponse, ReadsetError, stringifyJson } from '@readset/contract';
import type { Settings } from '../contract-options';
import { describeChange } from '../examples/describe-change';
import { reify } from '../examples/reify';
import { variantsOf } from '../examples/variants-of';
import { ContractFile } from '../files/contract-file';
import { recordTest, type Subject, withNote } from '../recording/record-test';
import { Recorder } from '../recording/recorder';
import type { TestSite } from '../source/test-site';
import type { HttpDeclaration, ResponseExample } from './http-declaration';
import { MockServer } from './mock-server';
import { pactRequest, pactResponse, withParsedBody } from './pact-parts';
import { Reply } from './reply';

/** The first argument of an HTTP test. */
export interface MockServerInfo {
  url: string;
  port: number;
  id: string;
}

/** The second argument of an HTTP test. */
export interface HttpContext<Body = unknown> {
  /** The body of this run's response, plain and untracked. With several interactions, the last one's. */
  example: Body;
  /** The same for each interaction, in the order of their declaration. */
  examples: unknown[];
}

interface HttpSubject extends Subject {
  description: string;
  request: HttpRequest;
  response: ResponseExample;
  served: HttpResponse;
  /** The response of each later run. */
  variants: ResponseExample[];
}

function subjectOf(declared: HttpDeclaration, settings: Settings, site: TestSite): HttpSubject {
  const { description, states, ignores } = declared;
  if (!declared.request?.method || !declared.request.path || !declared.response?.status) {
    const needs = '.withRequest({ method, path }) and .willRespondWith({ status })';
    throw new ReadsetError('usage', `${site.location}: "${description}" needs ${needs} before executeTest.`);
  }
  const request = pactRequest(withParsedBody(declared.request), declared.requestRules);
  if (variantsOf(declared.request).length > 0) {
    const advice = 'A request is what the consumer sends, so declare an interaction for each form of it.';
    throw new ReadsetError('usage', `${site.location}: optional, nullable and oneOf describe a response. ${advice}`);
  }
  const response = withParsedBody(declared.response);
  const served = pactResponse(response);
  const template = served.body ? response.body : undefined;
  const variants = variantsOf(response);
  return {
    variants,
    description,
    request,
    response,
    served,
    recorder: new Recorder(
      {
        template,
        ignores,
        handed: false,
        isExceptional: served.status >= 300,
        varies: variants.length > 0,
        path: request.path,
      },
      site,
      settings,
    ),
    file: new ContractFile(settings, site, description, stringifyJson([states, request, served.status, served.body])),
    interaction: (recording, body) => ({
      kind: 'http',
      description,
      states,
      recording,
      request,
      response: pactResponse({ ...response, body }, declared.responseRules),
    }),
  };
}

export function runHttpTest<Body, Result>(
  declarations: HttpDeclaration[],
  settings: Settings,
  site: TestSite,
  test: (server: MockServerInfo, context: HttpContext<Body>) => Result,
): Promise<Awaited<Result>> {
  if (declarations.length === 0) {
    throw new ReadsetError(
      'usage',
      `${site.location}: declare an interaction with .uponReceiving() before executeTest.`,
    );
  }
  const subjects = declarations.map((declared) => subjectOf(declared, settings, site));

  const start = async (varied?: HttpSubject, variant?: ResponseExample): Promise<Awaited<Result>> => {
    const responseOf = (subject: HttpSubject): ResponseExample => (subject === varied && variant) || subject.response;
    const routes = subjects.map((subject) => ({
      description: subject.description,
      request: subject.request,
      reply: new Reply(subject === varied ? pactResponse(responseOf(subject)) : subject.served, subject.recorder),
    }));
    const examples = subjects.map((subject) => reify(responseOf(subject).body));
    const server = new MockServer(routes, settings);
    const { url, port } = await server.start();
    let result: Awaited<Result>;
    try {
      result = await test({ url, port, id: String(port) }, { example: examples.at(-1) as Body, examples });
    } catch (error) {
      const mismatch = server.stop();
      throw mismatch ? withNote(error, mismatch.message) : error;
    }
    const mismatch = server.stop();
    if (mismatch) throw mismatch;
    for (const { recorder } of subjects) recorder.returned(result);
    return result;
  };

  const others = subjects.flatMap((subject) =>
    subject.variants.map((variant) => ({
      label: describeChange(reify(subject.response), reify(variant)).replace(/^body\./, ''),
      start: () => start(subject, variant),
    })),
  );
  return recordTest(subjects, [{ start: () => start() }, ...others]);
}
