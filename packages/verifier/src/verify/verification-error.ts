import { type Finding, ReadsetError, type Verdict, type VerifyAnswer } from '@readset/contract';

const MOST_LISTED = 50;

function describe({ severity, rule, message, location, schemaLocation, remedy }: Finding): string {
  const details = [location && `read at ${location}`, schemaLocation && `schema at ${schemaLocation}`, remedy];
  return [`${severity} [${rule}] ${message}`, ...details.filter(Boolean)].join('\n    ');
}

function summarise({ verdict, findings }: VerifyAnswer): string {
  const blocking = findings.filter((finding) => finding.blocking);
  return [
    verdict === 'no'
      ? 'The producer is not safe for its consumers.'
      : 'Evidence is missing on whether the producer is safe for its consumers.',
    ...blocking.slice(0, MOST_LISTED).map(describe),
    ...(blocking.length > MOST_LISTED
      ? [`The other ${blocking.length - MOST_LISTED} are in this error's findings.`]
      : []),
  ].join('\n\n');
}

/** A verification whose answer was no or unknown. */
export class VerificationError extends ReadsetError {
  readonly verdict: Verdict;
  readonly findings: Finding[];

  constructor(readonly answer: VerifyAnswer) {
    super('mismatch', summarise(answer));
    this.verdict = answer.verdict;
    this.findings = answer.findings;
  }
}
