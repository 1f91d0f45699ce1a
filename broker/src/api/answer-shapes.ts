import type {
  Answer,
  CheckedPair,
  EnvironmentSummary,
  FieldRow,
  PublishReceipt,
  VersionDescription,
} from '@readset/contract';
import * as v from 'valibot';
import { FindingShape, type Members, Text, Time, versionMembers } from './shapes';

const Names = v.array(v.string());
const Verdict = v.picklist(['yes', 'no', 'unknown']);
const answerMembers = { verdict: Verdict, safeAfter: Time, findings: v.array(FindingShape) } satisfies Members<Answer>;
const contractMembers = { producer: v.string(), hash: v.string() };

const Checked = v.array(
  v.object({
    consumer: v.string(),
    consumerVersion: Text,
    producer: v.string(),
    producerVersion: Text,
    contractHash: v.string(),
    verdict: Verdict,
  } satisfies Members<CheckedPair>),
);

const Field = v.object({
  channel: v.string(),
  type: Text,
  field: v.string(),
  fieldType: v.string(),
  deprecated: v.boolean(),
  unread: v.boolean(),
  schemaLocation: Text,
  consumers: v.array(
    v.object({
      consumer: v.string(),
      use: v.picklist(['read', 'maybe-read', 'decode', 'unread']),
      via: Text,
      location: Text,
      reason: Text,
    }),
  ),
  drop: v.object({ verdict: Verdict, safeAfter: Time }),
} satisfies Members<FieldRow>);

/** What the OpenAPI description says of each answer. */
export const ANSWERS = {
  write: v.object({ changed: v.boolean() }),
  publish: v.object({
    ...versionMembers,
    changed: v.boolean(),
    contracts: v.array(v.object({ ...contractMembers, interactions: v.number() })),
    missingShards: v.array(v.number()),
  } satisfies Members<PublishReceipt>),
  deploy: v.object({ ...answerMembers, checked: Checked, claimedUntil: Time }),
  verify: v.object({ ...answerMembers, checked: Checked }),
  plan: v.object({
    ...answerMembers,
    steps: v.array(v.object({ ...versionMembers, notBefore: Time })),
    cycle: v.optional(Names),
  }),
  drop: v.object({ ...answerMembers, nextStep: v.string() }),
  fields: v.object({ ...answerMembers, producer: v.string(), consumers: Names, fields: v.array(Field) }),
  applications: v.object({ applications: Names }),
  environments: v.object({ environments: Names }),
  environment: v.object({
    name: v.string(),
    live: v.array(
      v.object({
        ...versionMembers,
        kind: v.picklist(['deployment', 'release', 'claim']),
        instance: Text,
        since: v.string(),
        until: Time,
      }),
    ),
  } satisfies Members<EnvironmentSummary>),
  version: v.object({
    ...versionMembers,
    branches: Names,
    publishedAt: v.string(),
    offers: v.boolean(),
    contracts: v.array(v.object(contractMembers)),
  } satisfies Members<VersionDescription>),
  document: v.looseObject({}),
  error: v.object({ error: v.object({ code: v.string(), message: v.string() }) }),
};
