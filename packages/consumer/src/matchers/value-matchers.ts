import { ReadsetError } from '@readset/contract';
import { GENERATOR_TYPE, type Matcher, matcher } from './matcher';

export const HTTPResponseStatusClass = {
  Information: 'information',
  Success: 'success',
  Redirect: 'redirect',
  ClientError: 'clientError',
  ServerError: 'serverError',
  NonError: 'nonError',
  Error: 'error',
} as const;

type StatusClass = (typeof HTTPResponseStatusClass)[keyof typeof HTTPResponseStatusClass];

function checked<T>(type: string, example: T, fits: boolean): Matcher<T> {
  if (!fits) throw new ReadsetError('usage', `${type}() can't take ${String(example)} as its example.`);
  return matcher(type, example);
}

function formatted(type: string, format: string, example: string): Matcher<string> {
  if (!example) throw new ReadsetError('usage', `Give an example after the format "${format}".`);
  return matcher(type, example, { format });
}

export function boolean(example = true): Matcher<boolean> {
  return matcher('type', example);
}

export function string(example = 'some string'): Matcher<string> {
  return matcher('type', example);
}

export function integer(example?: number): Matcher<number>;
export function integer(example: bigint): Matcher<bigint>;
export function integer(example?: number | bigint): Matcher<number | bigint> {
  if (example === undefined) return matcher('integer', 101, { [GENERATOR_TYPE]: 'RandomInt' });
  return checked('integer', example, typeof example === 'bigint' || Number.isInteger(example));
}

export function decimal(example?: number): Matcher<number> {
  if (example === undefined) return matcher('decimal', 12.34, { [GENERATOR_TYPE]: 'RandomDecimal' });
  return checked('decimal', example, Number.isFinite(example));
}

export function number(example?: number): Matcher<number> {
  if (example === undefined) return matcher('number', 1234, { [GENERATOR_TYPE]: 'RandomInt' });
  return checked('number', example, typeof example === 'number');
}

export function nullValue(): Matcher<null> {
  return matcher('null', null);
}

/** A string that has this text in it. */
export function includes(text: string): Matcher<string> {
  return matcher('include', text);
}

/** `format` is a Java date pattern, such as `yyyy-MM-dd'T'HH:mm:ssX`. */
export function datetime(format: string, example: string): Matcher<string> {
  return formatted('timestamp', format, example);
}

export { datetime as timestamp };

export function date(format: string, example: string): Matcher<string> {
  return formatted('date', format, example);
}

export function time(format: string, example: string): Matcher<string> {
  return formatted('time', format, example);
}

export function contentType(type: string): Matcher<string> {
  return matcher('contentType', type);
}

export function matchStatus(example: number, status: StatusClass | number[]): Matcher<number> {
  return matcher('statusCode', example, { status });
}
