import { type Json, stringifyJson } from '@readset/contract';
import type { Misreading } from '../format';
import type { Type } from '../model';
import { witnessFor } from '../witness';
import { describeConstraint } from './describe-constraint';
import { Solver } from './inclusion/solver';
import type { Constraint } from './keywords';
import { kindOf } from './kind-of';
import { kindsOfType } from './kinds-of-type';
import type { JsonType } from './model/json-type';
import { satisfies } from './satisfies';
import { STRING_FORMATS } from './string-formats';
import { tupleMisreadings } from './tuple-misreadings';

/** How a value of the writer's type may be other than the reader's type expects, at this level only. */
export function misreadings(reader: JsonType, writer: JsonType): Misreading[] {
  if (reader.kind === 'any') return [];
  if (writer.kind === 'enum') return writer.symbols.flatMap((symbol) => misreadSymbol(reader, symbol));
  const [expected, sent] = [kindsOfType(reader), kindsOfType(writer)];
  const strange = sent.filter((kind) => !expected.includes(kind));
  if (strange.length === sent.length) return [typeChanged(reader, writer.label, witnessFor(writer))];
  if (writer.kind === 'any') {
    return [
      { rule: 'values-widened', detail: `the writer allows any value, where the reader expects ${reader.label}` },
    ];
  }

  const moved = tupleMisreadings(reader, writer);
  if (moved.length > 0) return moved;

  const limits = reader.kind === 'enum' ? [{ is: 'enum' as const, values: reader.symbols }] : limitsOf(reader);
  if (limits.length + strange.length === 0) return [];
  const solver = new Solver();
  const f = solver.formulas;
  const written = [f.make({ is: 'type', kinds: sent }), ...constraintsOf(writer).map((own) => f.make(own))];
  const fraction = strange.length > 0 && solver.solve([...written, f.kind('fraction')]);
  if (fraction) return [truncated(fraction.value)];
  for (const limit of limits) {
    const solution = solver.solve([...written, f.not(limit.is === 'enum' ? f.among(limit.values) : f.make(limit))]);
    if (!solution) continue;
    const detail = `the writer allows values past the reader's \`${describeConstraint(limit)}\``;
    const isShown = !solution.doubtful && solution.size === 1 && typeof solution.value !== 'object';
    return [
      {
        rule: limit.is === 'enum' ? 'symbol-unknown' : 'values-widened',
        detail,
        ...(isShown && { value: solution.value }),
      },
    ];
  }
  return [];
}

function misreadSymbol(reader: JsonType, value: Json): Misreading[] {
  const [kind, expected, shown] = [kindOf(value), kindsOfType(reader), stringifyJson(value)];
  if (!expected.includes(kind)) {
    return [kind === 'fraction' && expected.includes('integer') ? truncated(value) : typeChanged(reader, shown, value)];
  }
  if (reader.kind === 'enum') {
    if (satisfies(value, { is: 'enum', values: reader.symbols })) return [];
    return [{ rule: 'symbol-unknown', detail: `the writer may send ${shown}, which the reader's enum lacks`, value }];
  }
  const failed = constraintsOf(reader).find((limit) => satisfies(value, limit) === false);
  return failed
    ? [
        {
          rule: 'values-widened',
          detail: `the writer's ${shown} is past the reader's \`${describeConstraint(failed)}\``,
          value,
        },
      ]
    : [];
}

function typeChanged(reader: Type, sent: string, value: Json | undefined): Misreading {
  return { rule: 'type-changed', detail: `the writer sends ${sent}, where the reader expects ${reader.label}`, value };
}

function truncated(value: Json): Misreading {
  return {
    rule: 'value-truncated',
    detail: 'the writer may send a fraction, where the reader expects an integer',
    value,
  };
}

function constraintsOf({ nodes = [] }: JsonType): Constraint[] {
  return nodes.flatMap(({ keywords }) => keywords.constraints).filter(({ is }) => is !== 'type');
}

/** A format that fixes a meaning is the caller's to compare, and the number of properties is not something read. */
function limitsOf(reader: JsonType): Constraint[] {
  return constraintsOf(reader).filter((own) =>
    own.is === 'pattern' ? !STRING_FORMATS.get(own.format ?? '')?.fixesMeaning : !own.is.endsWith('Properties'),
  );
}
