import { ReadsetError } from '@readset/contract';
import * as v from 'valibot';

/** The value, if it fits the schema. Otherwise the error names the first member that doesn't. */
export function validated<T>(schema: v.GenericSchema<unknown, T>, value: unknown): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  throw new ReadsetError(
    'bad-input',
    `The request is not valid: ${path ? `"${path.slice(0, 200)}"` : 'its body'} ${complaint(issue)}.`,
  );
}

function complaint({ input, expected, kind, message }: v.BaseIssue<unknown>): string {
  if (input === undefined) return 'is missing';
  if (expected === 'never') return 'is not known to this broker. Check its spelling, or upgrade the broker';
  return kind === 'schema' && expected !== 'unknown' ? `must be ${expected}` : `is wrong (${message.slice(0, 200)})`;
}
