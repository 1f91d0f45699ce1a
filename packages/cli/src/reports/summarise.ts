import { counted, type Finding, formatTime, listed, versioned } from '@readset/contract';
import type { Report } from './report';

const VERDICT_WORDS = { yes: 'Yes', no: 'No', unknown: 'Unknown' } as const;
const MOST_NAMES = 8;

export interface Summary {
  /** Absent in a listing. */
  verdict?: string;
  details: string[];
  /** What blocks comes first. */
  findings: Finding[];
}

export function summarise(report: Report): Summary {
  const { verdict, safeAfter, findings } = report.answer;
  const blocking = findings.filter((finding) => finding.blocking);
  const details = [
    blocking.length > 0 ? tally(blocking) : evidence(report),
    safeAfter && `Waiting is enough: it becomes a yes at ${formatTime(safeAfter)}.`,
    ...(report.closing ?? []),
  ];
  return {
    verdict: report.conclusions && `${VERDICT_WORDS[verdict]}: ${report.conclusions[verdict]}`,
    details: details.filter((detail): detail is string => Boolean(detail)),
    findings: [...blocking, ...findings.filter((finding) => !finding.blocking)],
  };
}

function tally(blocking: Finding[]): string {
  const consumers = blocking.flatMap(({ consumer }) => consumer ?? []);
  const concerning = consumers.length > 0 ? `, concerning ${someOf(consumers)}` : '';
  return `${counted(blocking.length, 'blocking finding')}${concerning}.`;
}

/** A yes says what it rests on. */
function evidence({ answer: { checked = [] }, ownApplications = [] }: Report): string | undefined {
  if (checked.length === 0) return undefined;
  const counterparts = checked.map((pair) =>
    ownApplications.includes(pair.consumer)
      ? versioned(pair.producer, pair.producerVersion)
      : versioned(pair.consumer, pair.consumerVersion),
  );
  return `Checked against ${someOf(counterparts)}.`;
}

function someOf(repeating: string[]): string {
  const names = [...new Set(repeating)];
  const shown = names.slice(0, MOST_NAMES);
  return listed(names.length > MOST_NAMES ? [...shown, `${names.length - MOST_NAMES} more`] : shown);
}
