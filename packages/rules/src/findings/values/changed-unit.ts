/** Each dimension's units, each with the words by which a field's name may state it. */
const DIMENSIONS = [
  [
    'ns nanos nanoseconds',
    'us micros microseconds',
    'ms millis milliseconds',
    's sec secs seconds',
    'min mins minutes',
    'hours hrs',
    'days',
    'weeks',
    'months',
    'years',
  ],
  ['cents pence minor', 'dollars euros pounds major', 'millis', 'micros', 'nanos'],
  ['mg milligrams', 'g grams', 'kg kilos kilograms', 'oz ounces', 'lb lbs pounds'],
  [
    'mm millimeters millimetres',
    'cm centimeters centimetres',
    'm meters metres',
    'km kilometers kilometres',
    'inches',
    'ft feet',
    'mi miles',
  ],
  ['bits', 'bytes', 'kb kilobytes', 'kib', 'mb megabytes', 'mib', 'gb gigabytes', 'gib'],
  ['celsius', 'fahrenheit', 'kelvin'],
  ['percent pct percentage', 'bps', 'ratio fraction'],
  ['usd', 'eur', 'gbp', 'jpy'],
].map((units) => new Map(units.flatMap((spellings, unit) => spellings.split(' ').map((word) => [word, unit]))));

/** The first of several words is no unit: think of `min_age`. */
function wordsOf(name: string): string[] {
  const words = name.split(/[^A-Za-z]+|(?<=[a-z])(?=[A-Z])/).map((word) => word.toLowerCase());
  return words.length > 1 ? words.slice(1) : words;
}

/** The two units, where a rename such as `timeout_ms` to `timeout_seconds` trades one for another. */
export function changedUnit(oldName: string, newName: string): { from: string; to: string } | undefined {
  const [oldWords, newWords] = [wordsOf(oldName), wordsOf(newName)];
  for (const units of DIMENSIONS) {
    const [from, to] = [oldWords, newWords].map((words) => words.findLast((word) => units.has(word)));
    if (from && to && units.get(from) !== units.get(to)) return { from, to };
  }
  return undefined;
}
