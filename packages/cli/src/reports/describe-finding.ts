import { clipped, type Finding, formatTime, stringifyJson, versioned, withShortCommits } from '@readset/contract';

const EXCUSES: Record<NonNullable<Finding['excused']>, string> = {
  accepted: 'accepted',
  pending: 'pending',
  ignored: 'ignored',
  'not-introduced': 'not new',
};

/** A minified schema is one long line, and a witness can have thousands of values. `--json` has both whole. */
const LONGEST_QUOTE = 400;

export interface Fact {
  label: string;
  text: string;
  isCode?: boolean;
}

export interface Description {
  /** Such as `break[field-missing]`, or `risk[may-be-null] (accepted)`. */
  heading: string;
  message: string;
  facts: Fact[];
}

/** What every format says of a finding, in the order in which a reader asks: who, what, where, why and what now. */
export function describeFinding(finding: Finding): Description {
  const { consumer, producer, field, channel, schemaLine, witness, until, remedy, excused } = finding;
  const expiry = until && formatTime(until);
  const facts = [
    { label: field ? 'field' : 'channel', text: joined(' on ', field, channel) },
    { label: 'test', text: finding.interaction },
    {
      label: consumer ? 'consumer' : 'reader',
      text: joined('  ', consumer && versioned(consumer, finding.consumerVersion), finding.location),
    },
    {
      label: producer ? 'producer' : 'schema',
      text: joined('  ', producer && versioned(producer, finding.producerVersion), finding.schemaLocation),
    },
    { label: '', text: schemaLine && clipped(schemaLine.trim(), LONGEST_QUOTE), isCode: true },
    { label: 'witness', text: witness !== undefined && clipped(stringifyJson(witness), LONGEST_QUOTE), isCode: true },
    { label: 'until', text: expiry && !remedy?.includes(expiry) && expiry },
    { label: 'next', text: remedy && withShortCommits(remedy) },
  ];
  return {
    heading: joined(' ', `${finding.severity}[${finding.rule}]`, excused && `(${EXCUSES[excused]})`),
    message: withShortCommits(finding.message),
    facts: facts.filter((fact) => fact.text) as Fact[],
  };
}

function joined(separator: string, ...parts: (string | undefined)[]): string {
  return parts.filter(Boolean).join(separator);
}
