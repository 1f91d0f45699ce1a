import type { Finding, VerifyAnswer, VerifyQuestion } from '@readset/contract';
import { verdictOf, verify } from '@readset/rules';
import { type OfferedSubject, subjectsOf } from '@readset/schema';
import { sqlFleet } from '../storage/fleet/sql-fleet';
import type { Session } from '../storage/session';
import { versionHolding } from './find-registered';
import { fingerprintOf } from './fingerprint-of';
import { modeFindings } from './judge-candidate';
import { settingInForce } from './storage/settings';
import { findSchemas } from './storage/stored-schemas';
import { findVersions } from './storage/subject-versions';

/** `verify`, and also whether the registry's modes would let the producer's schemas in. */
export async function verifyWithModes(session: Session, question: VerifyQuestion): Promise<VerifyAnswer> {
  const answer = await verify(sqlFleet(session), question, session.now);
  const conflicts: Finding[] = [];
  for (const offered of subjectsOf(question.offer)) {
    conflicts.push(...(await conflictsOf(session, offered, question.offer.producer)));
  }
  if (conflicts.length === 0) return answer;
  const findings = [...conflicts, ...answer.findings];
  return { verdict: verdictOf(findings), findings, checked: answer.checked };
}

async function conflictsOf(session: Session, offered: OfferedSubject, producer: string): Promise<Finding[]> {
  const { subject, topic, schemaType, source } = offered;
  const versions = await findVersions(session, { subject }, 'live');
  if (versions.length === 0) return [];
  const registered = await findSchemas(session, 'fingerprint', fingerprintOf(schemaType, source));
  if (versionHolding(registered, versions)) return [];
  const { compatibilityLevel: mode } = await settingInForce(session, 'config', subject);
  return (await modeFindings(session, source, versions, mode)).map(
    ({ severity, blocking, field, schemaLocation, schemaLine, witness, message }) => ({
      rule: 'mode-broken',
      severity,
      blocking,
      producer,
      channel: topic,
      field,
      // A line of an earlier version is in the registry, not in the producer's files.
      ...(Object.keys(source.files).some((path) => schemaLocation?.startsWith(`${path}:`)) && {
        schemaLocation,
        schemaLine,
      }),
      witness,
      message: `The subject ${subject} is ${mode}. ${message}`,
      remedy: `Make the change in a way that ${mode} allows, or move to a new topic.`,
    }),
  );
}
