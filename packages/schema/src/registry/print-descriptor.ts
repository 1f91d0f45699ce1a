import { groupBy } from '@readset/contract';
import {
  type DescriptorOptions,
  type DescriptorRange,
  type EnumDescriptor,
  type FieldDescriptor,
  type FileDescriptor,
  jsonNameOf,
  type MessageDescriptor,
  type ReservingDescriptor,
} from './descriptor';
import { printOptions } from './descriptor-options';

/** The .proto file that a descriptor stands for. Parsing that is what checks it. */
export function printDescriptor(file: FileDescriptor): string {
  const syntax = file.syntax || 'proto2';
  const publicImports = new Set(file.publicDependency);
  return [
    syntax === 'editions' ? `edition = "${file.edition?.replace('EDITION_', '')}";` : `syntax = "${syntax}";`,
    ...(file.package ? [`package ${file.package};`] : []),
    ...(file.dependency ?? []).map((name, index) => `import ${publicImports.has(index) ? 'public ' : ''}"${name}";`),
    ...optionLines(file.options),
    ...(file.messageType ?? []).flatMap((message) => messageLines(message, syntax)),
    ...(file.enumType ?? []).flatMap((each) => enumLines(each, syntax)),
    '',
  ].join('\n');
}

function messageLines(message: MessageDescriptor, syntax: string, heading = `message ${message.name}`): string[] {
  const { field: fields = [], nestedType = [], oneofDecl = [] } = message;
  // A record names its message by position, so a map's entry is spelt out wherever `map<>` could move it.
  const hasGroup = fields.some(({ type }) => type === 'TYPE_GROUP');
  const lastPlain = nestedType.findLastIndex(({ options }) => hasGroup || !options?.mapEntry);
  const byName = (list: MessageDescriptor[]): Map<string | undefined, MessageDescriptor> =>
    new Map(list.map((each) => [each.name, each]));
  const [entries, nested] = [byName(nestedType.slice(lastPlain + 1)), byName(nestedType.slice(0, lastPlain + 1))];

  function fieldLines(field: FieldDescriptor): string[] {
    const simpleName = simpleNameOf(field);
    const [label, tail] = [labelOf(field, syntax), ` = ${field.number}${bracketed(field)}`];
    const group = field.type === 'TYPE_GROUP' && nested.get(simpleName);
    if (group && nested.delete(simpleName)) return messageLines(group, syntax, `${label}group ${group.name}${tail}`);
    const entry = field.label === 'LABEL_REPEATED' && field.typeName?.endsWith(`${message.name}.${simpleName}`);
    const parts = entry ? entries.get(simpleName)?.field?.map(typeOf) : undefined;
    return [`${parts ? `map<${parts.join(', ')}>` : label + typeOf(field)} ${field.name}${tail};`];
  }

  /** A group is a nested message too, so those before it are written first. */
  function nestedBefore(group: FieldDescriptor | undefined): string[] {
    const name = group && simpleNameOf(group);
    const earlier: MessageDescriptor[] = [];
    for (const [key, each] of group && nested.has(name) ? nested : []) {
      if (key === name) break;
      nested.delete(key);
      earlier.push(each);
    }
    return earlier.flatMap((each) => messageLines(each, syntax));
  }

  const members = groupBy(fields, (field) => (field.proto3Optional ? field : (field.oneofIndex ?? field)));
  const memberLines = [...members].flatMap(([holder, held]) => {
    const earlier = nestedBefore(held.find(({ type }) => type === 'TYPE_GROUP'));
    const lines = held.flatMap(fieldLines);
    return [...earlier, ...(typeof holder === 'number' ? block(`oneof ${oneofDecl[holder]?.name}`, lines) : lines)];
  });
  const rest = [...nested.values()].flatMap((each) => messageLines(each, syntax));
  return block(heading, [
    ...optionLines(message.options),
    ...(hasGroup ? [...memberLines, ...rest] : [...rest, ...memberLines]),
    ...(message.enumType ?? []).flatMap((each) => enumLines(each, syntax)),
    ...reservedLines(message, syntax, 1),
    ...rangeLines('extensions', message.extensionRange, 1),
  ]);
}

function enumLines(described: EnumDescriptor, syntax: string): string[] {
  return block(`enum ${described.name}`, [
    ...optionLines(described.options),
    ...(described.value ?? []).map(({ name, number = 0 }) => `${name} = ${number};`),
    ...reservedLines(described, syntax, 0),
  ]);
}

function labelOf({ label, proto3Optional, oneofIndex }: FieldDescriptor, syntax: string): string {
  if (label === 'LABEL_REPEATED') return 'repeated ';
  if (label === 'LABEL_REQUIRED') return 'required ';
  return proto3Optional || (syntax === 'proto2' && oneofIndex === undefined) ? 'optional ' : '';
}

function simpleNameOf({ typeName }: FieldDescriptor): string | undefined {
  return typeName?.split('.').at(-1);
}

function typeOf({ type, typeName }: FieldDescriptor): string {
  return typeName || String(type).replace('TYPE_', '').toLowerCase();
}

function bracketed({ name = '', type, defaultValue, jsonName, options }: FieldDescriptor): string {
  const all = printOptions(options);
  if (jsonName !== undefined && jsonName !== jsonNameOf(name)) all.push(`json_name = "${jsonName}"`);
  if (defaultValue !== undefined) {
    // A descriptor keeps the default of bytes escaped, and that of a string raw.
    const quoted = type === 'TYPE_STRING' ? JSON.stringify(defaultValue) : `"${defaultValue}"`;
    all.push(`default = ${type === 'TYPE_STRING' || type === 'TYPE_BYTES' ? quoted : defaultValue}`);
  }
  return all.length > 0 ? ` [${all.join(', ')}]` : '';
}

function reservedLines(
  { reservedRange, reservedName = [] }: ReservingDescriptor,
  syntax: string,
  beyond: number,
): string[] {
  const names = reservedName.map((name) => `reserved ${syntax === 'editions' ? name : `"${name}"`};`);
  return [...rangeLines('reserved', reservedRange, beyond), ...names];
}

function rangeLines(keyword: string, ranges: DescriptorRange[] | undefined, beyond: number): string[] {
  return (ranges ?? []).map(({ start = 0, end = 0 }) =>
    start === end - beyond ? `${keyword} ${start};` : `${keyword} ${start} to ${end - beyond};`,
  );
}

function optionLines(options: DescriptorOptions | undefined): string[] {
  return printOptions(options).map((option) => `option ${option};`);
}

function block(heading: string, lines: string[]): string[] {
  return [`${heading} {`, ...lines.map((line) => `  ${line}`), '}'];
}
