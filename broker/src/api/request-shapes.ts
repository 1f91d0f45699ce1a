import type { DropQuestion, PlanQuestion, Publication, ReplayPublication, VerifyQuestion } from '@readset/contract';
import { limits } from '@readset/contract';
import * as v from 'valibot';
import {
  AcceptanceShape,
  Document,
  Flag,
  type Members,
  Milliseconds,
  Name,
  OfferShape,
  replayMembers,
  Text,
  Time,
  versionMembers,
} from './shapes';

const PACTS =
  "Pact documents of any version. An interaction may give its reader schema as a position in its document's `readerSchemas`.";

const ShardNumber = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(limits.shards));
const Versions = v.array(v.strictObject(versionMembers));
const Acceptances = v.optional(v.array(AcceptanceShape));

export const PublicationShape = v.strictObject({
  ...versionMembers,
  branch: v.optional(Name),
  mainBranch: v.optional(Name),
  shard: v.optional(v.strictObject({ index: ShardNumber, total: ShardNumber })),
  contracts: v.optional(v.pipe(v.array(Document), v.description(PACTS)), []),
  noContracts: Flag,
  offer: v.optional(OfferShape),
  accept: Acceptances,
} satisfies Members<Publication>);

const eventMembers = { environment: Name, at: Time };
export const EventShape = v.variant('kind', [
  v.strictObject({ kind: v.literal('deployment'), ...eventMembers, ...versionMembers, instance: v.optional(Name) }),
  v.strictObject({
    kind: v.literal('undeployment'),
    ...eventMembers,
    application: Name,
    version: v.optional(Name),
    instance: v.optional(Name),
  }),
  v.strictObject({ kind: v.picklist(['release', 'support-ended']), ...eventMembers, ...versionMembers }),
  v.strictObject({ kind: v.literal('purge'), ...eventMembers, topic: Name }),
]);

export const ReplayShape = v.strictObject({
  ...replayMembers,
  producer: Name,
  producerVersion: Name,
  branch: v.optional(Name),
} satisfies Members<ReplayPublication>);

export const EnvironmentShape = v.strictObject({ name: Name });

export const DeployShape = v.strictObject({
  versions: v.pipe(Versions, v.nonEmpty('name at least one version')),
  environment: Name,
  ignore: v.optional(v.array(Name)),
} satisfies Members<PlanQuestion>);

export const ClaimShape = v.strictObject({ ...DeployShape.entries, claimMs: Milliseconds });

export const VerifyShape = v.strictObject({
  offer: OfferShape,
  version: v.optional(Name),
  accept: Acceptances,
  against: v.optional(OfferShape),
  consumers: v.optional(Versions),
  replays: v.optional(v.array(v.strictObject(replayMembers))),
  allowEmpty: Flag,
} satisfies Members<VerifyQuestion>);

export const DropShape = v.strictObject({
  producer: Name,
  field: Text,
  channel: v.optional(Name),
  allowEmpty: Flag,
} satisfies Members<DropQuestion>);

export const FieldsShape = v.strictObject({ producer: Name });
