// The modes give Confluent's verdicts. Karapace, Apicurio and buf each have a policy of their own, so every
// disagreement with them must fall under one of the differences stated here.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';

const { checkCompatibility, formatOf, loadSchema, parseSchema } = createRequire(import.meta.url)(
  '../../dist/schema.js',
);

const GROUPS = [/^(u?int(32|64)|bool|enum)$/, /^sint/, /fixed32$/, /fixed64$/, /^(string|bytes)$/];
const itemOf = ({ type }) => (type.kind === 'map' ? type.values : (type.items ?? type));
const spelling = (type) => (type.kind === 'enum' ? 'enum' : type.label);
const inOneGroup = (a, b) => GROUPS.some((group) => group.test(spelling(a)) && group.test(spelling(b)));

function isInExtension(text, line) {
  const open = [];
  for (const [brace] of text
    .split('\n', line - 1)
    .join('\n')
    .matchAll(/(?:extend [\w.]+ )?\{|\}/g)) {
    if (brace === '}') open.pop();
    else open.push(brace);
  }
  return open.at(-1)?.startsWith('extend');
}

/**
 * A difference excuses the other tool's rules (`peers`) or one of `ours`. `holds` narrows it by the field or value as it
 * was and is, and `where` by its place in the file.
 */
const DIFFERENCES = [
  {
    policy: 'A field or enum value may be removed, or move to a new number, with nothing reserved',
    peers: /NO_DELETE_UNLESS_NUMBER_RESERVED/,
    holds: ({ was, now }) => was && !now,
    evenUnnamed: true,
  },
  {
    policy: 'A field or enum value may be renamed',
    peers: /^Field name changed$/,
    holds: ({ was, now }) => was && now && was.name !== now.name,
  },
  {
    policy: 'Reservations are not compared; the gates and lint look after reuse',
    peers: /^RESERVED_|^reserved$/,
  },
  { policy: 'Services are not compared', peers: /^RPC_|^rpc service/ },
  { policy: 'Defaults are not compared', peers: /^FIELD_SAME_DEFAULT$/ },
  {
    policy: 'Types that share a wire form are interchangeable',
    peers: /^FIELD_WIRE_COMPATIBLE_TYPE$/,
    holds: ({ was, now }) => was?.type && now?.type && inOneGroup(itemOf(was), itemOf(now)),
  },
  {
    policy: 'A label may change, except from one stated label to another on a number',
    peers: /CARDINALITY$|^MESSAGE_SAME_REQUIRED_FIELDS$|^Field label changed$/,
    holds: ({ was, now }) => was?.type && now?.type && (was.label !== now.label || was.demanded !== now.demanded),
  },
  {
    policy: 'One field may move into a new oneof, and a whole oneof may be renamed or dissolved',
    peers: /^FIELD_SAME_ONEOF$/,
    holds: ({ was, now }) => was && now && was.oneof !== now.oneof,
  },
  { policy: 'Extensions are not compared', peers: /^FIELD_/, where: isInExtension },
  {
    policy: 'A map may not become a repeated message',
    ours: 'type-changed',
    holds: ({ was, now }) => was?.type?.kind === 'map' && now?.type?.kind === 'list',
  },
  { policy: 'A message may not leave its file', ours: 'message-removed' },
  { policy: 'The package may not change', ours: 'package-changed' },
];

export async function run(folder) {
  const parts = [registryPairs(folder), bufPairs(folder), realFiles(join(folder, 'real/proto'))];
  return { lines: parts.flatMap(({ lines }) => lines), ok: parts.every(({ ok }) => ok) };
}

function casesIn(folder, name) {
  return readFileSync(join(folder, name), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const parse = (main, files) => parseSchema({ format: 'protobuf', main, files });
const placeOf = ({ file, line }) => `${file}:${line}`;

/** Each number of each type that both schemas have, with its member before and after. */
function membersOf(before, after) {
  return [...before.types.values()].flatMap((old) => {
    const type = after.types.get(old.label);
    if (!type) return [];
    const numbers = new Set([...old.byNumber.keys(), ...type.byNumber.keys()]);
    return [...numbers].map((number) => ({ type, was: old.byNumber.get(number), now: type.byNumber.get(number) }));
  });
}

class Tally {
  agreed = 0;
  excused = new Map();
  unexplained = [];

  differ(difference, what) {
    if (difference) this.excused.set(difference.policy, (this.excused.get(difference.policy) ?? 0) + 1);
    else this.unexplained.push(what);
  }

  report(title) {
    const policies = [...this.excused].map(([policy, count]) => `  ${count} by policy: ${policy}`);
    const summary = `${title}: ${this.agreed} agree, ${this.unexplained.length} unexplained`;
    const lines = [summary, ...policies, ...this.unexplained.map((what) => `  UNEXPLAINED ${what}`)];
    return { lines, ok: this.unexplained.length === 0 };
  }
}

/** These tests often name no rule; `evenUnnamed` marks the difference that may excuse them all the same. */
function registryPairs(folder) {
  const tally = new Tally();
  for (const pair of casesIn(folder, 'protobuf-pairs.jsonl').filter(({ compiles }) => compiles !== false)) {
    const before = parse('main.proto', { ...pair.oldImports, 'main.proto': pair.old });
    const after = parse('main.proto', { ...pair.newImports, 'main.proto': pair.new });
    const { findings } = checkCompatibility([before], after);
    const members = membersOf(before, after);
    const excuses = ({ ours, peers, holds, evenUnnamed }) => {
      if (findings.length > 0) return findings.every(({ rule }) => rule === ours) && (!holds || members.some(holds));
      if (ours) return false;
      if (pair.changes.some((change) => peers?.test(change))) return !holds || members.some(holds);
      return evenUnnamed && members.some(holds);
    };
    if ((findings.length === 0) === pair.compatible) tally.agreed++;
    else tally.differ(DIFFERENCES.find(excuses), pair.id);
  }
  return tally.report('Protobuf, Karapace and Apicurio pairs that compile');
}

/** buf follows a message from file to file. So do the modes, when one file uses each message that both trees have. */
function wholeTrees(pair) {
  const using = (files, names) => {
    const imports = Object.keys(files).map((path) => `import "${path}";`);
    const fields = names.map((name, index) => `.${name} field${index} = ${index + 1};`);
    return parse('*', { ...files, '*': `syntax = "proto3"; ${imports.join('')} message All { ${fields.join('')} }` });
  };
  const [before, after] = [using(pair.old, []), using(pair.new, [])];
  const shared = [...before.types.keys()].filter((name) => after.types.has(name));
  return [using(pair.old, shared), using(pair.new, shared)];
}

/** Finding by finding, matched by line. buf puts a finding about a removed field on its message's line. */
function bufPairs(folder) {
  const tally = new Tally();
  for (const pair of casesIn(folder, 'protobuf-buf-pairs.jsonl')) {
    const paths = Object.keys(pair.old).filter((path) => path in pair.new);
    const trees = wholeTrees(pair);
    const versions = [trees, ...paths.map((path) => [parse(path, pair.old), parse(path, pair.new)])];
    const findings = versions.flatMap(([before, after]) => checkCompatibility([before], after).findings);
    const ours = [...new Map(findings.map((finding) => [finding.schemaLocation, finding])).values()];
    const members = membersOf(...trees);
    const holdsAt = ({ holds }, place) =>
      !holds ||
      members.some(
        (member) => [member.type, member.now].some((at) => at && placeOf(at.place) === place) && holds(member),
      );
    const ourPlaces = new Set(ours.map(({ schemaLocation }) => schemaLocation));
    const theirPlaces = new Set(pair.wire.map(({ path, line }) => `${path}:${line}`));

    for (const { rule, path, line } of pair.wire) {
      const place = `${path}:${line}`;
      const excuses = (difference) =>
        difference.peers?.test(rule) &&
        holdsAt(difference, place) &&
        (!difference.where || difference.where(pair.new[path], line));
      if (ourPlaces.has(place)) tally.agreed++;
      else tally.differ(DIFFERENCES.find(excuses), `${pair.id} ${place} ${rule}`);
    }
    for (const { rule, schemaLocation } of ours.filter(({ schemaLocation }) => !theirPlaces.has(schemaLocation))) {
      tally.differ(
        DIFFERENCES.find((difference) => difference.ours === rule && holdsAt(difference, schemaLocation)),
        `${pair.id} ${schemaLocation} ours: ${rule}`,
      );
    }
  }
  return tally.report('Protobuf, buf WIRE findings');
}

function realFiles(root) {
  const tally = new Tally();
  const format = formatOf('protobuf');
  for (const path of readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.proto'),
  )) {
    try {
      const schema = loadSchema(path, { root });
      const again = format.parse(schema.source);
      const codec = format.codec(schema);
      codec.decoder()(codec.encode({}));
      const [fault] = [...format.incompatibilities(again, schema), ...format.decodingFailures(again, schema)];
      if (fault) throw new Error(fault.detail);
      tally.agreed++;
    } catch (error) {
      tally.differ(undefined, `${path}: ${error.message}`);
    }
  }
  return tally.report('Protobuf, real files against themselves');
}
