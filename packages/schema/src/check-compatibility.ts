import type { Answer, Finding } from '@readset/contract';
import type { Mismatch } from './format';
import { formatOf } from './formats';
import { locate } from './locate';
import type { Schema } from './model';
import type { Mode } from './modes';

type Direction = 'backward' | 'forward';

export interface ModeFinding extends Finding {
  direction: Direction;
  /** The earlier version that it conflicts with. */
  version: number;
}

export interface CheckAnswer extends Answer {
  mode: Mode;
  findings: ModeFinding[];
}

/**
 * A registry's verdict on adding `candidate` after `history`, which is oldest first. Its versions count from 1,
 * unless `versions` numbers them.
 */
export function checkCompatibility(
  history: Schema[],
  candidate: Schema,
  mode: Mode = 'BACKWARD',
  versions?: number[],
): CheckAnswer {
  const directions = (['backward', 'forward'] as const).filter(
    (direction) => mode.startsWith('FULL') || mode.startsWith(direction.toUpperCase()),
  );
  const findings = history
    .map((earlier, index) => ({ earlier, version: versions?.[index] ?? index + 1 }))
    .slice(mode.endsWith('TRANSITIVE') ? 0 : -1)
    .flatMap(({ earlier, version }) =>
      directions.flatMap((direction) => findingsBetween(earlier, version, candidate, direction)),
    );
  const verdict = findings.some(({ severity }) => severity === 'break')
    ? 'no'
    : findings.length > 0
      ? 'unknown'
      : 'yes';
  return { verdict, mode, findings };
}

function findingsBetween(earlier: Schema, version: number, candidate: Schema, direction: Direction): ModeFinding[] {
  const isBackward = direction === 'backward';
  const named = `version ${version} (${earlier.source.main})`;
  const mismatches = isBackward ? mismatchesOf(candidate, earlier) : mismatchesOf(earlier, candidate);
  return mismatches.map(({ rule, path, detail, readerPlace, writerPlace, witness, undecided }) => {
    const [newPlace, oldPlace] = isBackward ? [readerPlace, writerPlace] : [writerPlace, readerPlace];
    const cannot = undecided ? 'may not be able to' : "can't";
    const lead = isBackward
      ? `The new schema ${cannot} read data written with ${named}`
      : `A reader on ${named} ${cannot} read data written with the new schema`;
    return {
      rule,
      severity: undecided ? 'unknown' : 'break',
      blocking: true,
      direction,
      version,
      ...(path !== '' && { field: path }),
      ...(newPlace ? locate(candidate.source, newPlace) : locate(earlier.source, oldPlace)),
      ...(witness !== undefined && { witness }),
      message: `${lead}: ${path === '' ? '' : `at ${path}, `}${detail}.`,
    };
  });
}

function mismatchesOf(reader: Schema, writer: Schema): Mismatch[] {
  const [readerFormat, writerFormat] = [reader.source.format, writer.source.format];
  if (readerFormat === writerFormat) return formatOf(readerFormat).incompatibilities(reader, writer);
  return [
    { rule: 'format-changed', path: '', detail: `the reader is ${readerFormat} and the writer is ${writerFormat}` },
  ];
}
