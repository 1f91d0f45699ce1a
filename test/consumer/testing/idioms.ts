export const ORDER = {
  id: 'o-1',
  amount: 5,
  coupon: 'NEW',
  risk_score: 3,
  user: { id: 'u-1', email: 'a@b.c' },
  billing: { city: 'Hue', zip: '1' },
  shipping: { city: 'Hoi An', zip: '2' },
  items: [{ sku: 'a', qty: 1 }],
  refunds: [],
  tags: ['x'],
};

/** The leaves of the example, and then three fields that it lacks. */
export const FIELDS = [
  ...'id amount coupon risk_score user.id user.email billing.city billing.zip shipping.city shipping.zip'.split(' '),
  ...'items[].sku items[].qty tags[] refunds[].reason isArchived user.phone'.split(' '),
];

/** Stands for every field that is not read. */
export const REST = '*';

type Idiom = [name: string, code: string, read: string, maybe?: string];

const lodash = "const _ = require('lodash');";
const zod = "const { z } = require('zod');";
const ajv = `const Ajv = require(${JSON.stringify(require.resolve('ajv'))});`;
const USER = 'user.id user.email user.phone';

/** Each is the body of a function of the order `o`. Lines before a `--` stand outside the function. */
export const IDIOMS: Idiom[] = [
  ['a property', 'return o.amount', 'amount'],
  ['a nested property with a common name', 'return o.user.id', 'user.id'],
  ['optional chaining', 'return o?.user?.email', 'user.email'],
  ['brackets', "return o['coupon']", 'coupon'],
  ['a computed key', "const key = 'amo' + 'unt'; return o[key]", 'amount'],
  ['a template', 'return `${o.id}: ${o.amount}`', 'id amount'],
  ['destructuring', 'const { id, amount } = o; return [id, amount]', 'id amount'],
  ['nested destructuring', 'const {\nuser: {\nid,\n},\n} = o; return id', 'user.id'],
  ['destructuring with a default', "const { coupon: code = '' } = o; return code", 'coupon'],
  ['a destructured parameter', 'const city = ({ billing }) => billing.city; return city(o)', 'billing.city'],
  ['in', "return 'coupon' in o", 'coupon'],
  ['hasOwn', "return Object.hasOwn(o, 'coupon')", 'coupon'],
  ['hasOwnProperty', "return Object.prototype.hasOwnProperty.call(o, 'coupon')", 'coupon'],
  ['Reflect.get', "return Reflect.get(o, 'amount')", 'amount'],
  ['map', 'return o.items.map((item) => item.sku)', 'items[].sku'],
  ['reduce', 'return o.items.reduce((sum, { qty }) => sum + qty, 0)', 'items[].qty'],
  ['for of', 'for (const item of o.items) return item.qty', 'items[].qty'],
  ['an index', 'return o.items[0].sku', 'items[].sku'],
  ['a spread list, sorted', 'return [...o.items, ...o.items].sort((a, b) => a.qty - b.qty).length', 'items[].qty'],
  ["a list's length", 'return o.items.length', ''],
  ['includes', "return o.tags.includes('y')", 'tags[]'],
  ["an object's truth", 'return o.user ? 1 : 0', ''],
  ['a count of keys', 'return Object.keys(o).length > 0 && o.amount', 'amount'],
  ['await', 'const order = await Promise.resolve(o); return order.amount', 'amount'],
  ['a later tick', 'await new Promise((done) => setTimeout(done)); return o.amount', 'amount'],
  [
    'a class that keeps it',
    'class Order { constructor(data) { this.data = data } get total() { return this.data.amount } }\n--\nreturn new Order(o).total',
    'amount',
  ],
  ['a cache', 'const cache = new Map();\n--\ncache.set(o.id, o); return cache.get("o-1").amount', 'id amount'],
  [
    'an emitter',
    "const bus = new (require('node:events'))(); bus.on('order', (order) => order.coupon); bus.emit('order', o)",
    'coupon',
  ],
  ['freezing', 'return Object.freeze(o).user.email', 'user.email'],
  ['a write', "o.coupon = 'OTHER'; return o.coupon", ''],
  ['a deletion', 'delete o.coupon; return o.amount', 'amount'],
  ['a comment and a written key', '// o.coupon\nreturn { risk_score: o.amount }', 'amount'],
  ['a method with the name of a field', 'const api = { coupon() {} };\n--\nif (o.amount > 9) api.coupon()', 'amount'],
  [
    'settings with the name of a field',
    'const settings = { coupon: 1 };\n--\nreturn o.amount * settings.coupon',
    'amount',
  ],

  [
    "a response's own members",
    'const failed = (response) => response.id || response.json();\n--\nreturn o.amount',
    'amount',
  ],
  ["a class's own members", 'class Bill { show() { return this.coupon } }\n--\nreturn o.amount', 'amount'],

  ['lodash get', `${lodash}\n--\nreturn _.get(o, 'user.id')`, 'user.id'],
  ['lodash pick', `${lodash}\n--\nreturn _.pick(o, ['id', 'amount'])`, 'id amount'],
  ['lodash sumBy', `${lodash}\n--\nreturn _.sumBy(o.items, 'qty')`, 'items[].qty'],
  ['lodash find', `${lodash}\n--\nreturn Boolean(_.find(o.items, { sku: 'a' }))`, 'items[].sku'],
  ['lodash isEmpty', `${lodash}\n--\nreturn _.isEmpty(o)`, ''],
  [
    'zod',
    `${zod} const Order = z.object({ amount: z.number(), user: z.object({ id: z.string() }) });\n--\nOrder.parse(o)`,
    'amount user.id',
  ],
  [
    'zod, strict',
    `${zod} const User = z.strictObject({ id: z.string(), email: z.string() });\n--\nUser.parse(o.user)`,
    'user.id user.email',
  ],
  [
    'zod, loose',
    `${zod} const User = z.looseObject({ id: z.string() });\n--\nUser.parse(o.user)`,
    'user.id',
    'user.email user.phone',
  ],
  [
    'zod, optional',
    `${zod} const Order = z.object({ isArchived: z.boolean().optional() });\n--\nOrder.parse(o)`,
    '',
    'isArchived',
  ],
  [
    'ajv',
    `${ajv} const valid = new Ajv().compile({ type: 'object', required: ['amount'], properties: { amount: { type: 'number' } } });\n--\nvalid(o)`,
    'amount',
  ],
  [
    'ajv, closed',
    `${ajv} const valid = new Ajv().compile({ type: 'object', additionalProperties: false, properties: { id: { type: 'string' }, email: {} } });\n--\nvalid(o.user)`,
    'user.id',
    'user.email',
  ],

  [
    'zod 3, strict',
    "const { z } = require('zod/v3'); const User = z.object({ id: z.string(), email: z.string() }).strict();\n--\nUser.parse(o.user)",
    'user.id user.email',
  ],
  [
    'zod 3, passthrough',
    "const { z } = require('zod/v3'); const User = z.object({ id: z.string() }).passthrough();\n--\nUser.parse(o.user)",
    'user.id',
    'user.email user.phone',
  ],

  ['console.log', "console.log('got', o); return o.amount", 'amount'],
  ['console.log with %j', "console.log('%j', o)", ''],
  ['console.log of its JSON', 'console.log(`got ${JSON.stringify(o)}`)', ''],
  ['console.log of a spread', 'console.log({ step: 1, ...o })', ''],
  ['util.inspect', "require('node:util').inspect(o)", ''],
  [
    'pino',
    "const log = require('pino')({ write() {} });\n--\nlog.info(o); log.info({ o }, 'got'); return o.amount",
    'amount',
  ],
  [
    'winston',
    "const winston = require('winston');\nconst stream = new (require('node:stream').PassThrough)().resume();\nconst log = winston.createLogger({ transports: [new winston.transports.Stream({ stream })] });\n--\nlog.info('got', o); log.info('got', { o })",
    '',
  ],
  ['a logged field', 'console.log(o.coupon)', 'coupon'],

  ['spread', 'const copy = { ...o }; return copy.amount', '', REST],
  ['spread of a part', 'return [o.amount, { ...o.user }]', 'amount', USER],
  ['rest', 'const { amount, ...rest } = o; return [amount, rest]', 'amount', REST],
  ['Object.assign', 'return Object.assign({}, o.user)', '', USER],
  ['Object.entries', 'return Object.entries(o.user)', '', USER],
  ['keys used as data', 'return Object.keys(o.user).join()', '', USER],
  ['for in', 'const copy = {}; for (const key in o.user) copy[key] = o.user[key]', '', USER],
  ['JSON.stringify', 'return JSON.stringify(o)', '', REST],
  ['a read after JSON.stringify', 'JSON.stringify(o);\nreturn o.amount', 'amount', REST],
  ['structuredClone', 'return structuredClone({ user: o.user }).user.email', '', USER],
  ['lodash cloneDeep', `${lodash}\n--\nreturn _.cloneDeep(o)`, '', REST],
  ['lodash omit', `${lodash}\n--\nreturn _.omit(o.user, 'x')`, '', USER],
  ['lodash isEqual', `${lodash}\n--\nreturn _.isEqual(o.user, { a: 1, b: 2 })`, '', USER],
  ['deep equality', "require('node:assert').deepEqual(o.user, { id: 'u-1', email: 'a@b.c' })", '', USER],
  ['URLSearchParams', 'return new URLSearchParams(o.user).toString()', '', USER],
  ['camel-casing', "return require('camelcase-keys')(o, { deep: true }).riskScore", '', REST],
  [
    'class-transformer',
    "class Order {}\n--\nreturn require('class-transformer').plainToInstance(Order, o).amount",
    '',
    REST,
  ],

  ['a field that the example lacks', 'return o.isArchived', '', 'isArchived'],
  ['a branch not taken', 'if (o.amount > 9) return o.risk_score', 'amount', 'risk_score'],
  ['a fallback not needed', 'return o.user.email ?? o.user.phone', 'user.email', 'user.phone'],
  ['one name twice on a line', 'return o.user.id ?? o.id', 'user.id', 'id'],
  ['a catch block', 'try { return o.amount } catch { return o.coupon }', 'amount', 'coupon'],
  ['destructuring not reached', 'if (o.amount < 9) return;\nconst { coupon } = o; return coupon', 'amount', 'coupon'],
  ['an empty list', 'return o.refunds.map((refund) => refund.reason)', '', 'refunds[].reason'],
  ['a part handed on in a branch not taken', 'if (o.amount > 9) JSON.stringify(o.user)', 'amount', USER],
  [
    'a helper used again in a branch not taken',
    'function label(address) { return address.city }\n--\nlabel(o.billing);\nif (o.amount > 9) label(o.shipping)',
    'amount billing.city',
    'shipping.city',
  ],
  [
    'a choice between two parts',
    'const address = o.amount > 9 ? o.shipping : o.billing;\nreturn address.zip',
    'amount billing.zip',
    'shipping.zip',
  ],
  [
    'lodash get in a branch not taken',
    `${lodash}\n--\nif (o.amount > 9) _.get(o, 'user.email')`,
    'amount',
    'user.email',
  ],
  [
    'a key chosen by a branch',
    "const key = o.amount > 9 ? 'coupon' : 'risk_score';\nreturn o[key]",
    'amount risk_score',
    'coupon',
  ],
  [
    'a list of keys in a branch not taken',
    "const SHOWN = ['coupon'];\n--\nif (o.amount > 9) SHOWN.map((name) => o[name])",
    'amount',
    'coupon',
  ],
  [
    'a key passed to a helper',
    "const take = (from, name) => from[name];\n--\nif (take(o, 'amount') > 9) take(o, 'coupon')",
    'amount',
    'coupon',
  ],
  [
    'a table looked up by a field',
    "const KINDS = { NEW: 'risk_score' };\n--\nreturn [KINDS[o.coupon], 'amount']",
    'coupon',
  ],
  [
    'a validator in a branch not taken',
    `${zod} const Big = z.object({ coupon: z.string() });\n--\nif (o.amount > 9) Big.parse(o)`,
    'amount',
    'coupon',
  ],
  [
    'an imported function that is not called',
    "const { audit } = require('./audit');\n--\nif (o.amount > 9) audit(o)",
    'amount',
    'risk_score',
  ],
  ['a copy in a branch not taken', 'if (o.amount > 9) return { ...o }', 'amount', REST],
  [
    'a copy of a part that was seen, not reached',
    'if (o.user && o.amount > 9) return JSON.stringify(o.user)',
    'amount',
    USER,
  ],
  ["an error's message, not reached", 'if (o.amount > 9) throw new Error(`bad: ${JSON.stringify(o)}`)', 'amount'],
  [
    'one callback for two lists',
    'return [...o.items, ...o.refunds].map((line) => line.qty ?? line.reason)',
    'items[].qty',
    'refunds[].reason',
  ],
  ['a new prototype', 'Object.setPrototypeOf(o.user, {})', '', USER],
  ['no read at all', 'if (process.env.NEVER) return o.coupon', '', 'coupon'],
];
