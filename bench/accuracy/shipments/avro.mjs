import { addAfter, field, record, remove, rename, retype, set, symbols } from '../edits/avro.mjs';
import { both, convert, move } from '../edits/rewrite.mjs';
import { eventChanges } from './event-changes.mjs';
import { SCAN, USUAL } from './samples.mjs';
import { decimalBytes } from './spell.mjs';

const array = (items) => ({ type: 'array', items });
const map = (values) => ({ type: 'map', values });
const logical = (type, logicalType, rest) => ({ type, logicalType, ...rest });
const decimal = (precision, scale) => logical('bytes', 'decimal', { precision, scale });
const event = (name, fields) => ({ namespace: 'post', ...record(name, [field('shipmentId', 'string'), ...fields]) });
const strings = (...names) => names.map((name) => field(name, 'string'));
const orNull = (type) => ['null', type];

const content = record('Content', [
  field('sku', 'string'),
  field('count', 'int', { default: 1 }),
  field('origin', 'string', { default: '' }),
]);
const parcel = record('Parcel', [
  field('barcode', 'string'),
  field('size', record('Size', [field('lengthCm', 'int'), field('widthCm', 'int')])),
  field('contents', array(content)),
  field('tags', array('string')),
]);
const scan = record('Scan', [
  field('city', 'string', { default: '' }),
  field('outcome', { type: 'enum', name: 'Outcome', symbols: ['SORTED', 'DAMAGED'] }),
  field('operator', 'string', { default: '' }),
]);

export const schema = [
  event('Dispatched', [
    field('dispatchedAt', logical('long', 'timestamp-millis')),
    field('dueOn', logical('int', 'date')),
    field('cost', decimal(10, 2)),
    field('insuredValue', orNull('int')),
    field('sender', record('Address', [...strings('street', 'city'), field('country', 'string', { default: 'NL' })])),
    field('destination', ['Address', record('Locker', strings('code', 'city'))]),
    field('parcels', array(parcel)),
    field('surcharges', map('int')),
    field('scans', map(scan)),
    field('labels', map('string')),
  ]),
  event('Cancelled', [
    field('reason', 'string', { default: '' }),
    field('fee', 'int'),
    field('agent', 'string', { default: '' }),
  ]),
];

const [HOME, LOCKER] = [
  ['destination', 'post.Address'],
  ['destination', 'post.Locker'],
];
const type = (path, to) => set(path, { type: to });
const withParcel = (facts) => ({ parcels: [{ ...USUAL.parcels[0], ...facts }] });
const unscaled = (bytes) => bytes.readIntBE(0, 6);

export const changes = [
  ...eventChanges({ declare: (name) => (root) => root.push(event(name, [])), rename }),
  ['remove Cancelled.reason', remove('Cancelled.reason')],
  ['remove Cancelled.agent, unread', remove('Cancelled.agent')],
  ['Cancelled.fee becomes a string', type('Cancelled.fee', 'string'), { writes: convert('fee', String) }],

  ['add contents[].hsCode', addAfter('Content.origin', field('hsCode', 'string', { default: '' }))],
  ['remove contents[].count, which has a default', remove('Content.count')],
  ['remove contents[].origin, unread', remove('Content.origin')],
  [
    'lengthCm becomes lengthMm',
    set('Size.lengthCm', { name: 'lengthMm', aliases: ['lengthCm'] }),
    { writes: move('parcels.size.lengthCm', 'lengthMm', (cm) => cm * 10) },
  ],
  ["a parcel's size may be null", retype('Parcel.size', orNull), { also: [withParcel({ size: null })] }],
  ['tags become one string', type('Parcel.tags', 'string'), { writes: convert('parcels.tags', (tags) => tags.join()) }],
  ['a tag may be null', type('Parcel.tags', array(orNull('string'))), { also: [withParcel({ tags: [null] })] }],
  ['tags become an enum', type('Parcel.tags', array({ type: 'enum', name: 'Tag', symbols: ['FRAGILE', 'HEAVY'] }))],
  [
    'contents become a list of lists',
    retype('Parcel.contents', array),
    { writes: convert('parcels.contents', (list) => [list]) },
  ],
  [
    'parcels become a map',
    retype('parcels', ({ items }) => map(items)),
    { writes: convert('parcels', (list) => Object.fromEntries(list.map((each) => [each.barcode, each]))) },
  ],

  ['surcharges become strings', type('surcharges', map('string')), { writes: convert('surcharges.*', String) }],
  ['surcharges become longs', type('surcharges', map('long')), { also: [{ surcharges: { fuel: 2 ** 40 } }] }],
  [
    'surcharges become records',
    type('surcharges', map(record('Charge', [field('cents', 'int')]))),
    { writes: convert('surcharges.*', (cents) => ({ cents })) },
  ],
  [
    'surcharges become a list',
    type('surcharges', array(record('Charge', [field('name', 'string'), field('cents', 'int')]))),
    { writes: convert('surcharges', (all) => Object.entries(all).map(([name, cents]) => ({ name, cents }))) },
  ],
  [
    'surcharges become a record of numbers',
    type(
      'surcharges',
      record(
        'Charges',
        ['fuel', 'remote'].map((name) => field(name, 'int', { default: 0 })),
      ),
    ),
  ],
  [
    'surcharges become a record with a currency',
    type(
      'surcharges',
      record('Charges', [
        ...['fuel', 'remote'].map((name) => field(name, 'int', { default: 0 })),
        field('currency', 'string', { default: 'EUR' }),
      ]),
    ),
  ],
  ['labels become a record', type('labels', record('Labels', strings('priority')))],
  [
    'labels become a record with no priority',
    type('labels', record('Labels', strings('urgency'))),
    { writes: move('labels.priority', 'urgency') },
  ],
  ['a label may be null', type('labels', map(orNull('string'))), { also: [{ labels: { priority: null } }] }],
  ["remove a scan's city", remove('Scan.city')],
  ["remove a scan's operator, unread", remove('Scan.operator')],
  [
    'add an outcome',
    symbols('Outcome', 'SORTED', 'DAMAGED', 'LOST'),
    { also: [{ scans: { hub: { ...SCAN, outcome: 'LOST' } } }] },
  ],
  [
    'an outcome becomes any string',
    type('Scan.outcome', 'string'),
    { also: [{ scans: { hub: { ...SCAN, outcome: 'left outside' } } }] },
  ],
  ['a scan may be null', retype('scans', ({ values }) => map(orNull(values))), { also: [{ scans: { hub: null } }] }],

  [
    'add a kind of destination',
    retype('destination', (all) => [...all, record('Shop', strings('name'))]),
    { also: [{ destination: { shop: { name: 'Kiosk' } } }] },
  ],
  ['list the destinations in another order', retype('destination', (all) => all.toReversed())],
  ['the destination may be null', retype('destination', (all) => [...all, 'null']), { also: [{ destination: {} }] }],
  ['rename the record Locker', rename('Locker', 'Box'), { writes: move(LOCKER, 'post.Box') }],
  [
    'retire lockers, which unwraps the union',
    type('destination', ['Address']),
    {
      sells: ({ destination }) => !destination?.locker,
      writes: convert('destination', (wrapped) => wrapped['post.Address']),
    },
  ],
  ["remove a locker's city", remove('Locker.city')],
  ["a locker's code becomes an int", type('Locker.code', 'int'), { writes: convert([...LOCKER, 'code'], Number) }],
  [
    "rename an address's street",
    set('Address.street', { name: 'line', aliases: ['street'] }),
    { writes: both(move('sender.street', 'line'), move([...HOME, 'street'], 'line')) },
  ],
  ["remove an address's country", remove('Address.country')],
  ['null goes last in insuredValue', type('insuredValue', ['int', 'null'])],
  [
    'insuredValue may be text',
    type('insuredValue', ['null', 'int', 'string']),
    { also: [{ insuredValue: 'unlimited' }] },
  ],
  [
    'insuredValue may be a double, which wraps the union',
    type('insuredValue', ['null', 'int', 'double']),
    { writes: convert('insuredValue', (int) => (int === null ? null : { int })) },
  ],
  [
    'insuredValue is zero where it was null',
    type('insuredValue', 'int'),
    { writes: convert('insuredValue', (value) => value ?? 0) },
  ],

  [
    'cost gets a scale of 4',
    type('cost', decimal(12, 4)),
    { writes: convert('cost', (bytes) => decimalBytes(unscaled(bytes) * 100)) },
  ],
  ['cost gets more digits', type('cost', decimal(14, 2)), { also: [{ cost: 10 ** 13 }] }],
  ['cost becomes a fixed decimal', type('cost', { ...decimal(10, 2), type: 'fixed', name: 'Cost', size: 6 })],
  ['cost becomes a double', type('cost', 'double'), { writes: convert('cost', (bytes) => unscaled(bytes) / 100) }],
  [
    'cost becomes text',
    type('cost', 'string'),
    { writes: convert('cost', (bytes) => (unscaled(bytes) / 100).toFixed(2)) },
  ],
  [
    'dueOn becomes a timestamp',
    type('dueOn', logical('long', 'timestamp-millis')),
    { writes: convert('dueOn', (days) => days * 86_400_000) },
  ],
  ['dueOn becomes a plain int, as 20260107', type('dueOn', 'int'), { writes: convert('dueOn', () => 20_260_107) }],
  [
    'dispatchedAt becomes local time',
    type('dispatchedAt', logical('long', 'local-timestamp-millis')),
    { writes: convert('dispatchedAt', (ms) => ms + 3_600_000) },
  ],
  ['dispatchedAt loses its logical type', type('dispatchedAt', 'long')],
];
