import { pathWords } from '../path-words';
import { dottedName, type Syntax, textOf } from './syntax';

const REQUEST = /(^|\.)(fetch|get|post|put|patch|delete|request|axios|got|ky)(json)?$/i;

/** A text with a digit in place of each part that is computed. */
function spelling(node?: Syntax): string {
  if (node?.quasis) return node.quasis.map(({ value }) => value.cooked).join('0');
  return node?.operator === '+' ? spelling(node.left) + spelling(node.right) : (textOf(node) ?? '0');
}

/** The words of the path that a call requests, as far as the source spells them out. */
export function requestedWords(call: Syntax): string[] {
  const texts = REQUEST.test(dottedName(call.callee)) ? (call.arguments ?? []).map(spelling) : [];
  return pathWords(texts.find((text) => text.includes('/')) ?? '');
}
