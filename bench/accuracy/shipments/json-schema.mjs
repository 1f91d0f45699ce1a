import { add, edit, integer, loosen, object, remove, set, string } from '../edits/json-schema.mjs';
import { both, convert, move, omit, put } from '../edits/rewrite.mjs';
import { eventChanges } from './event-changes.mjs';
import { SCAN, USUAL } from './samples.mjs';

const ref = (name) => ({ $ref: `#/$defs/${name}` });
const array = (items) => ({ type: 'array', items });
const map = (values) => ({ type: 'object', additionalProperties: values });
const orNull = (type) => ({ anyOf: [type, { type: 'null' }] });
const event = (title, properties) => ({ title, ...object({ shipmentId: string(), ...properties }) });
const kind = (name) => ({ kind: { const: name } });
const money = (digits) => string({ pattern: `^\\d+\\.\\d{${digits}}$` });

export const schema = {
  $defs: {
    Dispatched: event('Dispatched', {
      dispatchedAt: string({ format: 'date-time' }),
      dueOn: string({ format: 'date' }),
      cost: money(2),
      insuredValue: orNull(integer()),
      sender: ref('Address'),
      destination: { oneOf: [ref('Home'), ref('Locker')] },
      parcels: array(ref('Parcel')),
      surcharges: map(integer()),
      scans: map(ref('Scan')),
      labels: map(string()),
    }),
    Cancelled: event('Cancelled', { reason: string(), fee: integer(), agent: string() }),
    Address: object({ street: string(), city: string(), country: string() }),
    Home: { allOf: [ref('Address'), object(kind('home'))] },
    Locker: object({ ...kind('locker'), code: string(), city: string() }),
    Parcel: object({
      barcode: string(),
      size: object({ lengthCm: integer(), widthCm: integer() }),
      contents: array(object({ sku: string(), count: integer(), origin: string() })),
      tags: array(string()),
    }),
    Scan: object({ city: string(), outcome: string({ enum: ['SORTED', 'DAMAGED'] }), operator: string() }),
  },
};

const type = (name, to) => set(`Dispatched.${name}`, to);
const define =
  (name, to) =>
  ({ $defs }) =>
    ($defs[name] = to($defs[name], $defs));
const withParcel = (facts) => ({ also: [{ parcels: [{ ...USUAL.parcels[0], ...facts }] }] });
const withScan = (hub) => ({ also: [{ scans: { hub } }] });
const inAddresses = (rewrite, name) => both(rewrite(`sender.${name}`), rewrite(`destination.${name}`));

/** Those that an API's response can have too. */
export const changesOfDispatched = [
  [
    'add contents[].hsCode',
    add('Parcel.contents.hsCode', string()),
    { writes: put('parcels.contents.hsCode', '0902') },
  ],
  ['remove contents[].count', remove('Parcel.contents.count'), { writes: omit('parcels.contents.count') }],
  ['remove contents[].origin, unread', remove('Parcel.contents.origin'), { writes: omit('parcels.contents.origin') }],
  [
    'empty contents are left out',
    loosen('Parcel.contents'),
    { writes: convert('parcels.contents', (list) => (list.length > 0 ? list : undefined)) },
  ],
  [
    "a parcel's size becomes a pair",
    set('Parcel.size', { ...array(integer()), minItems: 2, maxItems: 2 }),
    { writes: convert('parcels.size', Object.values) },
  ],
  [
    'a tag may be an object',
    set('Parcel.tags', array({ anyOf: [string(), object({ name: string() })] })),
    withParcel({ tags: [{ name: 'COLD' }] }),
  ],
  [
    'one tag needs no list',
    set('Parcel.tags', { oneOf: [string(), array(string())] }),
    { writes: convert('parcels.tags', (tags) => (tags.length === 1 ? tags[0] : tags)) },
  ],
  ['tags may be anything', set('Parcel.tags', { type: 'array' }), withParcel({ tags: [7] })],
  ['tags are unique, and few', set('Parcel.tags', { ...array(string()), uniqueItems: true, maxItems: 5 })],
  [
    'only a parcel with contents has a size',
    define('Parcel', (parcel) => ({
      ...parcel,
      required: ['barcode', 'contents', 'tags'],
      anyOf: [{ required: ['size'] }, { properties: { contents: { maxItems: 0 } } }],
    })),
    withParcel({ contents: [], size: undefined }),
  ],

  ['surcharges become strings', type('surcharges', map(string())), { writes: convert('surcharges.*', String) }],
  [
    'surcharges get a pattern for their keys',
    type('surcharges', { type: 'object', patternProperties: { '^[a-z]+$': integer() }, additionalProperties: false }),
  ],
  [
    'surcharges get a currency among them',
    type('surcharges', { ...map(integer()), ...object({ currency: string() }) }),
    { writes: put('surcharges.currency', 'EUR') },
  ],
  [
    'surcharges may be anything',
    type('surcharges', { type: 'object' }),
    { also: [{ surcharges: { fuel: { cents: 1 } } }] },
  ],
  ['labels list their priority', type('labels', { ...map(string()), ...object({ priority: string() }) })],
  [
    'labels list their keys, with no priority',
    type('labels', object({ urgency: string() })),
    { writes: move('labels.priority', 'urgency') },
  ],
  [
    "labels' keys become upper case",
    type('labels', { ...map(string()), propertyNames: { pattern: '^[A-Z]+$' } }),
    { writes: both(move('labels.priority', 'PRIORITY'), move('labels.campaign', 'CAMPAIGN')) },
  ],
  [
    'a label may be a list',
    type('labels', map({ anyOf: [string(), array(string())] })),
    { also: [{ labels: { priority: ['high'] } }] },
  ],
  ["remove a scan's city", remove('Scan.city'), { writes: omit('scans.*.city') }],
  ["remove a scan's operator, unread", remove('Scan.operator'), { writes: omit('scans.*.operator') }],
  [
    'add an outcome',
    set('Scan.outcome', string({ enum: ['SORTED', 'DAMAGED', 'LOST'] })),
    withScan({ ...SCAN, outcome: 'LOST' }),
  ],
  ['an outcome becomes any string', set('Scan.outcome', string()), withScan({ ...SCAN, outcome: 'left outside' })],
  [
    'each outcome gets a description',
    set('Scan.outcome', { oneOf: ['SORTED', 'DAMAGED'].map((name) => ({ const: name, description: name })) }),
  ],
  ['a scan may be null', type('scans', map(orNull(ref('Scan')))), withScan(null)],

  [
    'add a kind of destination',
    edit('Dispatched.destination', ({ properties }) =>
      properties.destination.oneOf.push(object({ ...kind('shop'), name: string() })),
    ),
    { also: [{ destination: { shop: { name: 'Kiosk' } } }] },
  ],
  ['oneOf becomes anyOf, in another order', type('destination', { anyOf: [ref('Locker'), ref('Home')] })],
  ['retire lockers', type('destination', ref('Home')), { sells: ({ destination }) => !destination?.locker }],
  [
    'respell a kind of destination',
    set('Locker.kind', { const: 'box' }),
    { writes: convert('destination.kind', (name) => name.replace('locker', 'box')) },
  ],
  [
    'rename the discriminator',
    both(
      remove('Locker.kind'),
      add('Locker.type', { const: 'locker' }),
      define('Home', () => ({ allOf: [ref('Address'), object({ type: { const: 'home' } })] })),
    ),
    { writes: move('destination.kind', 'type') },
  ],
  [
    'the destinations become one object',
    type('destination', {
      ...object({
        kind: string({ enum: ['home', 'locker'] }),
        city: string(),
        street: string(),
        country: string(),
        code: string(),
      }),
      required: ['kind', 'city'],
    }),
  ],
  [
    "flatten a home's allOf",
    define('Home', (_home, { Address }) => object({ ...kind('home'), ...Address.properties })),
  ],
  [
    'a home no longer has all of an address',
    define('Home', () => object({ ...kind('home'), street: string(), city: string() })),
    { writes: omit('destination.country') },
  ],
  [
    "remove a locker's city",
    remove('Locker.city'),
    { writes: ({ destination }) => destination?.code && delete destination.city },
  ],
  [
    "a locker's code becomes an integer",
    set('Locker.code', integer()),
    { writes: convert('destination.code', Number) },
  ],
  ["an address's street becomes optional", loosen('Address.street'), { writes: inAddresses(omit, 'street') }],
  ['write the sender out, in place of its $ref', ({ $defs }) => ($defs.Dispatched.properties.sender = $defs.Address)],

  [
    'dueOn becomes a date-time',
    type('dueOn', string({ format: 'date-time' })),
    { writes: convert('dueOn', (day) => `${day}T17:00:00Z`) },
  ],
  ['dueOn becomes free text', type('dueOn', string()), { writes: convert('dueOn', () => '7 Jan 2026') }],
  [
    'dispatchedAt becomes a date',
    type('dispatchedAt', string({ format: 'date' })),
    { writes: convert('dispatchedAt', (time) => time.slice(0, 10)) },
  ],
  ['cost gets four decimals', type('cost', money(4)), { writes: convert('cost', (cost) => `${cost}00`) }],
  ['cost becomes a number', type('cost', { type: 'number' }), { writes: convert('cost', Number) }],
  ['insuredValue lists its types', type('insuredValue', { type: ['null', 'integer'] })],
  [
    'insuredValue may be text',
    type('insuredValue', { type: ['null', 'integer', 'string'] }),
    { also: [{ insuredValue: 'unlimited' }] },
  ],
];

export const changes = [
  ...eventChanges({
    declare: (name) => define(name, () => event(name, {})),
    rename: (from, to) => define(to, (_none, defs) => ({ ...defs[from], title: to })),
  }),
  ['remove Cancelled.reason', remove('Cancelled.reason'), { writes: omit('reason') }],
  ['remove Cancelled.agent, unread', remove('Cancelled.agent'), { writes: omit('agent') }],
  ...changesOfDispatched,
];
