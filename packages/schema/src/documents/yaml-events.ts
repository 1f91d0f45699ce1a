import { limits, tooDeep } from '@readset/contract';
import { type Event, parseEvents, YAMLException } from 'js-yaml';
import { invalidAt } from '../invalid-at';

/** YAML wants the bracket that closes `enum: [` further in than `enum`. People put it right below, and tools let them. */
const BEFORE_CLOSING_BRACKET = /^(?= *[\]}])/gm;
/** Left in descriptions by a wrong encoding. */
const CONTROL_CHARACTER = /[^\P{Cc}\t\n\r]/gu;

const REMEDIES = new Map([
  ['deficient indentation', ' Indent this line further than the key that it belongs to.'],
  [
    'missed comma between flow collection entries',
    ' Within { } or [ ], put quotes around a value that has , [ ] { or }.',
  ],
]);

/** A file's nodes in order, with the text that their offsets are in. Its lines are those of the file. */
export function yamlEvents(written: string, file: string): { text: string; events: Event[] } {
  const parsed = (text: string): ReturnType<typeof yamlEvents> => ({
    text,
    events: parseEvents(text, { maxDepth: 2 * limits.depth }),
  });
  try {
    return parsed(written);
  } catch {
    try {
      return parsed(written.replace(BEFORE_CLOSING_BRACKET, ' ').replace(CONTROL_CHARACTER, '\uFFFD'));
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      const line = (error.mark?.line ?? 0) + 1;
      if (error.reason.includes('maxDepth')) throw tooDeep(`${file}:${line}`);
      throw invalidAt({ file, line }, `this is not valid YAML (${error.reason}).${REMEDIES.get(error.reason) ?? ''}`);
    }
  }
}
