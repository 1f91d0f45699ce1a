import { testRegex } from './test-regex';

const WORD_CHARACTERS = String.raw`\p{L}\p{M}\p{N}_`;

/** In Pact's core `\w` takes the letters of every alphabet. */
function withUnicodeWords(pattern: string): string {
  let isInClass = false;
  return pattern.replace(/\\.|[[\]]/gs, (token) => {
    if (token.length === 1) isInClass = token === '[';
    if (token !== String.raw`\w`) return token;
    return isInClass ? WORD_CHARACTERS : `[${WORD_CHARACTERS}]`;
  });
}

/** Pact's `regex` rule. Undefined where no answer could be had. */
export function matchesRegexRule(pattern: string, text: string, example: string): boolean | undefined {
  const matches = testRegex(pattern, text);
  if (matches !== false) return matches;
  // Pact Ruby searches where the others match the whole text. Its files show it by an example that needs a search.
  if (testRegex(pattern, example) === false && testRegex(pattern, example, 'anywhere')) {
    return testRegex(pattern, text, 'anywhere');
  }
  return /\P{ASCII}/u.test(text) && testRegex(withUnicodeWords(pattern), text) === true;
}
