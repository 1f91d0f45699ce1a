import type { Severity } from '@readset/contract';

export interface Rule {
  /** At its worst. A field that is only maybe read, or whose absence is tolerated, lowers a break to a risk. */
  severity: Severity;
  purpose: string;
  remedy?: (names: { consumer: string; producer: string; field: string }) => string;
}

const addBeside: Rule['remedy'] = ({ consumer, field }) =>
  `Leave ${field} as it was and add a new field beside it, or move ${consumer} to the new form first.`;
const acceptRequest: Rule['remedy'] = ({ consumer, producer }) =>
  `Have ${producer} accept this request until ${consumer} no longer sends it.`;

/** The rules that compare a contract with a producer's schemas. An id is permanent, since `accept` lists name it. */
export const RULES = {
  'field-missing': {
    severity: 'break',
    purpose: 'The producer does not write a field that the consumer reads.',
    remedy: ({ consumer, producer, field }) =>
      `${producer} must write ${field} for as long as ${consumer} reads it; \`readset can-i-drop ${producer} ${field}\` says when it can go.`,
  },
  undecodable: {
    severity: 'break',
    purpose: "The consumer's decoder fails on the producer's bytes, whatever its code reads.",
    remedy: ({ consumer }) =>
      `Give ${consumer} a schema that reads both the old and the new form, and deploy it first.`,
  },
  'format-changed': {
    severity: 'break',
    purpose: 'The topic is written in another format than the consumer decodes.',
    remedy: () => 'Write the new format to a second topic, and move the consumers over to it.',
  },
  'type-changed': { severity: 'break', purpose: 'A read field arrives as another type.', remedy: addBeside },
  'value-truncated': {
    severity: 'break',
    purpose: "A read field has values that the consumer's type cuts short or misreads.",
    remedy: addBeside,
  },
  'meaning-changed': {
    severity: 'break',
    purpose: 'A read field keeps its type and changes its unit, scale or format.',
    remedy: addBeside,
  },
  'field-renumbered': {
    severity: 'break',
    purpose: "A read field's number or position now carries another field.",
    remedy: ({ field }) => `Give ${field} its old place back, and give new fields new ones.`,
  },
  'precision-lost': {
    severity: 'risk',
    purpose: "The consumer's type rounds some values of a read field.",
    remedy: addBeside,
  },
  'values-widened': {
    severity: 'risk',
    purpose: 'A read field may hold values that the consumer was never shown.',
    remedy: ({ consumer }) => `Teach ${consumer} the new values first, or accept the risk in readset.yaml.`,
  },
  'symbol-unknown': {
    severity: 'risk',
    purpose: 'A read enum has a symbol that the consumer does not know and has no default for.',
    remedy: ({ consumer }) =>
      `Teach ${consumer} the symbol, in its schema or with oneOf() in its test, and deploy it first.`,
  },
  'value-never-sent': {
    severity: 'risk',
    purpose: "The consumer expects a value that the producer's enum lacks.",
    remedy: ({ consumer }) => `Keep the symbol, or correct ${consumer}'s example.`,
  },
  'field-may-be-null': {
    severity: 'risk',
    purpose: 'A read field may be null, and the consumer has not shown that it copes.',
    remedy: ({ consumer, field }) =>
      `Handle null in ${consumer}, and mark ${field} nullable() in each test that reads it.`,
  },
  'field-may-be-absent': {
    severity: 'risk',
    purpose: 'A read field may be left out, and the consumer has not shown that it copes.',
    remedy: ({ consumer, field }) =>
      `Always write ${field}, or handle its absence in ${consumer} and mark it optional() in each test that reads it.`,
  },
  'field-added': {
    severity: 'risk',
    purpose: "An object has a field that the consumer's validator may refuse.",
    remedy: ({ consumer, field }) => `Let ${consumer}'s validator allow ${field}, and deploy it first.`,
  },
  'default-changed': {
    severity: 'risk',
    purpose: 'The default of a read field changes, and with it the reading of records that lack the field.',
    remedy: () => 'Keep the old default until the records that lack the field have expired.',
  },
  'event-type-unknown': {
    severity: 'risk',
    purpose: 'The topic carries an event type that the consumer has no test for.',
    remedy: ({ consumer }) => `Add a test in which ${consumer} receives it, even if only to skip it.`,
  },
  'event-type-missing': {
    severity: 'risk',
    purpose: 'The producer does not write an event type that the consumer reads.',
    remedy: ({ consumer }) => `Keep writing it until ${consumer} no longer waits for it.`,
  },
  'operation-missing': {
    severity: 'break',
    purpose: 'The OpenAPI file lacks an operation that the consumer calls.',
    remedy: ({ consumer, producer }) => `${producer} must serve it, and list it, for as long as ${consumer} calls it.`,
  },
  'response-missing': {
    severity: 'break',
    purpose: 'The operation lacks the status, media type, header or body that the consumer expects.',
    remedy: ({ consumer, producer }) =>
      `If ${producer} still gives that response, list it in the OpenAPI file. If not, move ${consumer} off it first.`,
  },
  'request-parameter-missing': {
    severity: 'break',
    purpose: 'The request lacks a required parameter or header.',
    remedy: acceptRequest,
  },
  'request-body-missing': {
    severity: 'break',
    purpose: 'The request lacks a required body or property.',
    remedy: acceptRequest,
  },
  'request-invalid': {
    severity: 'break',
    purpose: "The producer's schema refuses a value in the request.",
    remedy: acceptRequest,
  },
  'request-narrowed': {
    severity: 'risk',
    purpose: 'A value that varies from one request to the next must now fit a narrower schema.',
    remedy: ({ consumer }) =>
      `If ${consumer} never sends such a value, say so in its test with a narrower matcher or a bare value; or accept the risk in readset.yaml.`,
  },
  'request-default-changed': {
    severity: 'risk',
    purpose: 'A parameter that the request leaves out has another default.',
    remedy: ({ consumer, field }) => `Have ${consumer} send ${field} first, or accept the risk in readset.yaml.`,
  },
  'request-media-type': {
    severity: 'break',
    purpose: "The producer does not take the request's media type.",
    remedy: acceptRequest,
  },
  'request-parameter-unknown': {
    severity: 'risk',
    purpose: 'The request has a parameter, a header, a body or a property that the producer no longer declares.',
    remedy: acceptRequest,
  },
  'symbol-defaulted': { severity: 'note', purpose: "The consumer reads a new symbol as its enum's default." },
  'field-renamed': { severity: 'note', purpose: 'A read field has another name, and keeps its number or position.' },
  'field-deprecated': { severity: 'note', purpose: 'A read field is deprecated.' },
  'doc-changed': { severity: 'note', purpose: "A read field's description changed." },
} satisfies Record<string, Rule>;

export type RuleId = keyof typeof RULES;
