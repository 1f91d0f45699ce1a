/** Changes to the topic's list of event types. `declare(name)` and `rename(from, to)` give the schema's edits. */
export const eventChanges = ({ declare, rename }) => [
  [
    'add the event type Delayed',
    declare('Delayed'),
    { types: ['Dispatched', 'Cancelled', 'Delayed'], also: [{ type: 'Delayed' }] },
  ],
  ['list the event types in another order', (same) => same, { types: ['Cancelled', 'Dispatched'] }],
  ['stop sending Cancelled', (same) => same, { types: ['Dispatched'], sells: ({ type }) => type !== 'Cancelled' }],
  [
    'rename Cancelled to Voided',
    rename('Cancelled', 'Voided'),
    { types: ['Dispatched', 'Voided'], renames: { Cancelled: 'Voided' } },
  ],
];
