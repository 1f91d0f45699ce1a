import type { Options } from '../protobuf/parsing/declarations';
import { unescaped } from '../protobuf/parsing/unescaped';
import { type DescriptorOptions, jsonNameOf } from './descriptor';

/** The standard options that change the wire format or the generated code. Each has one plain value. */
const KEPT = /^(allow_alias|deprecated|packed|map_entry|jstype|optimize_for|java_\w+|\w+_(namespace|prefix|package))$/;
const FEATURE = /^features\.([a-z]\w*)$/;
const TAKES_A_SYMBOL = /^(jstype|optimize_for)$/;

export function describeOptions(options: Options = new Map()): DescriptorOptions | undefined {
  const described: DescriptorOptions = {};
  const features: DescriptorOptions = {};
  for (const [name, text] of options) {
    const feature = FEATURE.exec(name)?.[1];
    const value = text === 'true' || (text !== 'false' && unescaped(text).toString());
    if (feature) described.features = Object.assign(features, { [jsonNameOf(feature)]: value });
    else if (KEPT.test(name)) described[jsonNameOf(name)] = value;
  }
  return Object.keys(described).length > 0 ? described : undefined;
}

/** Each as `name = value`. */
export function printOptions({ features, ...options }: DescriptorOptions = {}): string[] {
  const spelt = (members: object): [string, string | boolean][] =>
    Object.entries(members).map(([key, value]) => [key.replace(/[A-Z]/g, '_$&').toLowerCase(), value]);
  const plain = spelt(options)
    .filter(([name]) => KEPT.test(name))
    .map(([name, value]) => `${name} = ${TAKES_A_SYMBOL.test(name) ? value : JSON.stringify(value)}`);
  return [...plain, ...spelt(features ?? {}).map(([name, value]) => `features.${name} = ${value}`)];
}
