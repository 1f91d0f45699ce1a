import type { Options } from './declarations';
import type { Tokens } from './tokens';

/** What follows the word `option`. */
export function parseOptionStatement(tokens: Tokens, options: Options): void {
  parseOption(tokens, options);
  tokens.expect(';');
}

/** The `[a = 1, b = 2]` that may follow a field or an enum value. */
export function parseBracketedOptions(tokens: Tokens): Options | undefined {
  if (!tokens.accept('[')) return undefined;
  const options: Options = new Map();
  do parseOption(tokens, options);
  while (tokens.accept(','));
  tokens.expect(']');
  return options;
}

/** Passes over braces whose content has no bearing on the wire: a service, or a custom option's value. */
export function skipBlock(tokens: Tokens): void {
  tokens.block(() => (tokens.current === '{' ? skipBlock(tokens) : tokens.next()));
}

function parseOption(tokens: Tokens, options: Options): void {
  let name = namePart(tokens);
  while (tokens.accept('.')) name += `.${namePart(tokens)}`;
  tokens.expect('=');
  if (tokens.current !== '{') options.set(name, constant(tokens));
  else if (name === 'features') tokens.block(() => parseFeature(tokens, options));
  else skipBlock(tokens);
}

function parseFeature(tokens: Tokens, options: Options): void {
  if (tokens.current === '{') return skipBlock(tokens);
  const name = tokens.next();
  if (tokens.accept(':') && tokens.atName) options.set(`features.${name}`, tokens.next());
}

function namePart(tokens: Tokens): string {
  if (!tokens.accept('(')) return tokens.name();
  const name = tokens.dottedName();
  tokens.expect(')');
  return `(${name})`;
}

function constant(tokens: Tokens): string {
  if (tokens.atString) return tokens.string();
  const sign = tokens.accept('-') ? '-' : '';
  tokens.accept('+');
  if (tokens.atName) return sign + tokens.dottedName();
  if (!/^\.?\d/.test(tokens.current)) throw tokens.unexpected("the option's value");
  return sign + tokens.next();
}
