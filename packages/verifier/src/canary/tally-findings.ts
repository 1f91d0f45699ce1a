import { counted, type Severity } from '@readset/contract';
import { RULES } from '@readset/rules';
import type { CanaryFinding } from './canary-answer';
import type { Counter } from './counter';
import type { Sighting } from './inspect-record';
import type { Tally } from './tally';
import type { Watch } from './watch-tree';
import { whereSeen } from './where-seen';

interface Facts {
  rule: string;
  severity: Severity;
  /** Completes "… in 3 of 10 records, ". */
  clause: string;
  remedy?: string;
}

export function tallyFindings(tally: Tally): CanaryFinding[] {
  const { name: consumer, topic: channel } = tally.consumer;
  const total = counted(tally.records.count, 'record');
  const finding = (
    { clause, ...facts }: Facts,
    counter: Counter,
    field?: string,
    location?: string,
  ): CanaryFinding => ({
    ...facts,
    blocking: facts.severity !== 'note',
    consumer,
    channel,
    field: field || undefined,
    location,
    message: `In ${counter.count} of ${total} from ${tally.writer.label}, ${clause}. ${whereSeen(counter)}`,
    writer: tally.writer.label,
    count: counter.count,
    positions: counter.positions,
  });

  const untested: Facts = {
    rule: 'event-type-unknown',
    severity: 'risk',
    clause: `the event is of a type that ${consumer} has no test for`,
    remedy: RULES['event-type-unknown'].remedy({ consumer, producer: '', field: '' }),
  };
  return [
    ...(tally.isUntested ? [finding(untested, tally.records)] : []),
    ...[...tally.failures].map(([{ path, detail }, counter]) => {
      const clause = `${consumer}'s decoder fails${path ? ` at ${path}` : ''}: ${detail}`;
      const remedy = path && `Give ${consumer} a schema that reads these records too, or wait until they have expired.`;
      return finding({ rule: 'undecodable', severity: 'break', clause, remedy: remedy || undefined }, counter, path);
    }),
    ...[...tally.sightings.values()].flatMap(({ watch, counters }) =>
      Object.entries(counters).map(([sighting, counter]) =>
        finding(factsOf(sighting as Sighting, watch, consumer), counter, watch.path, watch.location),
      ),
    ),
  ];
}

function factsOf(sighting: Sighting, watch: Watch, consumer: string): Facts {
  const field = watch.path || 'the whole message';
  const reads = `${field}, which ${consumer} ${watch.isRead ? 'reads' : 'may read'},`;
  const handle = (state: string, matcher: string): string =>
    `Handle ${state} in ${consumer}, and mark ${field} ${matcher}() in each test that reads it.`;
  switch (sighting) {
    case 'defaulted':
      return { rule: 'field-defaulted', severity: 'note', clause: `${reads} holds its default` };
    case 'null':
      return { rule: 'field-null', severity: 'break', clause: `${reads} is null`, remedy: handle('null', 'nullable') };
    case 'widened': {
      const rule = watch.isEnum || watch.hasChoices ? 'symbol-unknown' : 'values-widened';
      const remedy = `Teach ${consumer} those values, in its schema and in its tests' matchers.`;
      return { rule, severity: 'risk', clause: `${reads} holds a value that it was never shown`, remedy };
    }
    case 'overfull':
      return {
        rule: 'undecodable',
        severity: 'break',
        clause: `${field} has a property that ${consumer}'s schema forbids`,
      };
    case 'absent': {
      const clause = `${reads} is absent${watch.isUnwritten && watch.default !== undefined ? ' and gets its default' : ''}`;
      if (!watch.isRead) return { rule: 'field-missing', severity: 'note', clause };
      if (watch.optional) return { rule: 'field-missing', severity: 'note', clause: `${clause}; its tests allow that` };
      return { rule: 'field-missing', severity: 'break', clause, remedy: handle('its absence', 'optional') };
    }
    default: {
      const { rule = 'type-changed', message } = watch.misreading ?? {};
      const clause =
        message?.replace(/\.$/, '') ?? `${reads} is not the ${[...watch.shown].join(' or ') || 'type'} that it expects`;
      return { rule, severity: 'break', clause };
    }
  }
}
