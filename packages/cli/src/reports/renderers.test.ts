import { painter } from '../terminal/painter';
import { RENDERERS, type ReportFormat } from './renderers';
import type { Report } from './report';

const breakage = {
  rule: 'field-missing',
  severity: 'break',
  blocking: true,
  consumer: 'billing',
  consumerVersion: '1',
  producer: 'checkout',
  producerVersion: '2',
  channel: 'orders',
  field: 'amount',
  location: 'src/invoice.ts:12',
  schemaLocation: 'schemas/order.avsc:7',
  schemaLine: '  { "name": "total" }',
  witness: { total: 2n ** 62n },
  message: 'It is gone.',
  remedy: 'Put it back.',
} as const;

function render(format: ReportFormat, findings: object[], more: Partial<Report> = {}) {
  const conclusions = { yes: 'safe.', no: 'not safe.', unknown: 'not known.' };
  const report = { title: 'verify checkout', answer: { verdict: 'no', findings }, conclusions, ...more } as Report;
  return RENDERERS[format](report, painter());
}

function parseXml(xml: string): Document {
  const { JSDOM } = require(require.resolve('jsdom', { paths: [require.resolve('jest-environment-jsdom')] }));
  return new JSDOM(xml, { contentType: 'text/xml' }).window.document;
}

const FORMATS = Object.keys(RENDERERS) as ReportFormat[];

test.each(FORMATS)('%s has who, the field, both places, the exact witness and the remedy', (format) => {
  const text = render(format, [breakage]);
  for (const fact of [
    'billing',
    'amount',
    'src/invoice.ts:12',
    'order.avsc:7',
    '4611686018427387904',
    'Put it back.',
  ]) {
    expect(text).toContain(fact);
  }
});

test('a sentence cuts a commit short, and no other version', () => {
  const commit = 'ab12'.repeat(10);
  const text = render('text', [{ ...breakage, message: `See a@${commit}-dirty and b@${commit}.` }]);
  expect(text).toContain(`See a@${commit}-dirty and b@${commit.slice(0, 10)}.`);
});

test('text puts what blocks first, and ends with the link', () => {
  const note = { rule: 'doc-changed', severity: 'note', blocking: false, message: 'Worth knowing.' };
  const text = render('text', [note, breakage], { link: 'http://127.0.0.1:9292/ui' });
  expect(text).toMatch(/^break\[field-missing\][^]*\nnote\[doc-changed\][^]*http:\/\/127\.0\.0\.1:9292\/ui$/);
});

test('text gives a risk that is not new one line, and counts those past the tenth', () => {
  const old = { ...breakage, severity: 'risk', blocking: false, excused: 'not-introduced' };
  const [, oldRisks = ''] = render('text', [...Array(25).fill(old), breakage]).split('\n\n');
  expect(oldRisks).toMatch(/^(risk.*src\/invoice\.ts:12.*\n){10}.*15 more.*$/);
});

test('in a narrow terminal, sentences wrap and lose no word', () => {
  const sentence = 'word '.repeat(50).trim();
  const answer = { verdict: 'no' as const, findings: [{ ...breakage, message: sentence, remedy: sentence }] };
  const text = RENDERERS.text({ title: 'verify', answer }, painter(), 60);
  expect(text.split('\n').filter((line) => line.length > 60)).toEqual([]);
  expect(text.match(/word/g)).toHaveLength(100);
});

test('colour goes only to a terminal that has it', () => {
  const paint = (isTTY: boolean, hasColors: boolean) => painter({ isTTY, hasColors: () => hasColors } as never);
  expect(paint(true, true)('no', 'red')).toBe('\x1b[31mno\x1b[39m');
  expect([paint(false, true)('no', 'red'), paint(true, false)('no', 'red')]).toEqual(['no', 'no']);
});

test('JUnit tells failures from missing evidence and from excused findings', () => {
  const findings = [
    breakage,
    { ...breakage, severity: 'unknown' },
    { ...breakage, blocking: false, excused: 'accepted' },
  ];
  const xml = parseXml(render('junit', findings));
  const outcomes = [...xml.querySelectorAll('testcase > *')].map((element) => element.tagName);
  expect(outcomes).toEqual(['failure', 'error', 'skipped']);
  expect(xml.querySelector('testsuite')?.getAttribute('failures')).toBe('1');
});

test.each([
  [[], /^::error file=\S*schemas\/order\.avsc,line=7,/],
  [['billing'], /^::error file=\S*src\/invoice\.ts,line=12,/],
])('with the source of %j at hand, an annotation points into it', (ownApplications, start) => {
  expect(render('github', [breakage], { ownApplications })).toMatch(start);
});

test('Markdown stays short enough for a comment', () => {
  expect(render('markdown', Array(5000).fill(breakage)).length).toBeLessThan(65_536);
});

describe("users' text stays text", () => {
  const odd = '\x1b[2J\x9b1m\0\u202e\r\n::error::x\n```\n<b>&]]>"| [a](b) @team %0A';
  const finding = { ...breakage, consumer: odd, field: odd, message: odd, remedy: odd, schemaLine: odd, witness: odd };
  const tables = [{ caption: odd, header: [odd], rows: [[odd]] }];
  const rendered = (format: ReportFormat) => render(format, [finding], { tables, title: odd, closing: [odd] });

  test.each(FORMATS)('%s has no control character but its own line breaks', (format) => {
    expect(rendered(format).replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
  });

  test('JSON gives it back unchanged', () => {
    expect(JSON.parse(rendered('json')).findings[0].message).toBe(odd);
  });

  test('JUnit gains no element', () => {
    expect(parseXml(rendered('junit')).querySelectorAll('*')).toHaveLength(4);
  });

  test('GitHub gains no workflow command', () => {
    expect(rendered('github').split('\n')).toHaveLength(2);
    expect(rendered('github')).toContain('%250A');
  });

  test('Markdown gains no markup, link or mention', () => {
    const [before, , after, ...more] = rendered('markdown').split(/^```.*$/m);
    expect(more).toEqual([]);
    expect(`${before}${after}`).not.toMatch(/(?<!\\)(<b|\[a|`)|@team/);
  });
});
