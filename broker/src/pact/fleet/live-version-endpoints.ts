import { contentHash, type EnvironmentSummary, ReadsetError } from '@readset/contract';
import * as v from 'valibot';
import { validated } from '../../server/validated';
import { describeEnvironment } from '../../storage/descriptions';
import { recordEvent } from '../../storage/history/record-event';
import type { Session } from '../../storage/session';
import { type Endpoint, reading, writing } from '../endpoint';
import type { Links } from '../links';
import { environmentUuid, environmentWithUuid } from './environment-uuid';

/** Pact's words for the two ways of being live. */
const WAYS = [
  {
    kind: 'deployment',
    ending: 'undeployment',
    path: 'deployed-versions',
    current: 'currently-deployed',
    list: 'deployedVersions',
    flag: 'currentlyDeployed',
  },
  {
    kind: 'release',
    ending: 'support-ended',
    path: 'released-versions',
    current: 'currently-supported',
    list: 'releasedVersions',
    flag: 'currentlySupported',
  },
] as const;

type Way = (typeof WAYS)[number];
type LiveVersion = Pick<EnvironmentSummary['live'][number], 'application' | 'version' | 'instance' | 'since'> & {
  environment: string;
};

const InstanceShape = v.object({ applicationInstance: v.nullish(v.string()), target: v.nullish(v.string()) });

export const LIVE_VERSION_ENDPOINTS: Endpoint[] = WAYS.flatMap((way) => [recording(way), listing(way), ending(way)]);

function recording(way: Way): Endpoint {
  const path = `/pacticipants/:application/versions/:version/${way.path}/environment/:uuid`;
  return writing<'application' | 'version' | 'uuid'>('post', path, async (session, { params, body, links }) => {
    const { uuid, ...version } = params;
    const { applicationInstance, target } = validated(InstanceShape, body ?? {});
    const instance = way.kind === 'deployment' ? applicationInstance || target || undefined : undefined;
    const live = { ...version, instance, environment: await environmentWithUuid(session, uuid) };
    await recordEvent(session, { kind: way.kind, ...live });
    return { status: 201, body: resourceOf(way, links, { ...live, since: session.now.toISOString() }) };
  });
}

function listing(way: Way): Endpoint {
  return reading<'uuid'>(`/environments/:uuid/${way.path}/${way.current}`, async (session, call) => {
    const fits = (parameter: string, name: string): boolean => name === (call.query.get(parameter) ?? name);
    const found = (await liveVersions(session, way, call.params.uuid)).filter(
      ({ application, version }) => fits('pacticipant', application) && fits('version', version),
    );
    return {
      _embedded: { [way.list]: found.map((live) => resourceOf(way, call.links, live)) },
      _links: { self: call.self },
    };
  });
}

function ending(way: Way): Endpoint {
  const path = `/environments/:uuid/${way.path}/:id`;
  return writing<'uuid' | 'id'>('patch', path, async (session, { params, body, links }) => {
    validated(v.object({ [way.flag]: v.literal(false) }), body);
    const live = (await liveVersions(session, way, params.uuid)).find((each) => idOf(each) === params.id);
    if (!live) throw new ReadsetError('conflict', 'That version is not live there any more.');
    const { application, version, environment, instance = '' } = live;
    await recordEvent(session, { kind: way.ending, application, version, environment, instance });
    return { status: 200, body: { ...resourceOf(way, links, live), [way.flag]: false } };
  });
}

async function liveVersions(session: Session, { kind }: Way, uuid: string): Promise<LiveVersion[]> {
  const { name, live } = await describeEnvironment(session, await environmentWithUuid(session, uuid));
  return live.filter((each) => each.kind === kind).map((each) => ({ ...each, environment: name }));
}

/** A stay's row is rebuilt by a backfill, so its id is no name for it. */
function idOf({ application, version, instance = '' }: LiveVersion): string {
  return contentHash([application, version, instance]);
}

function resourceOf(way: Way, links: Links, live: LiveVersion): object {
  const [id, uuid] = [idOf(live), environmentUuid(live.environment)];
  return {
    uuid: id,
    [way.flag]: true,
    applicationInstance: live.instance,
    target: live.instance,
    createdAt: live.since,
    _embedded: {
      pacticipant: { name: live.application, _links: { self: links.pacticipant(live.application) } },
      version: { number: live.version, _links: { self: links.version(live) } },
      environment: { uuid, name: live.environment },
    },
    _links: { self: links.to`/environments/${uuid}/${way.path}/${id}` },
  };
}
