import { formatOf, parseSchema } from '@readset/schema';
import { Type } from 'avsc';
import * as fc from 'fast-check';
import { compare } from './compare';
import { diceOf } from './testing/avro/dice';
import { misreadPaths } from './testing/avro/misread-paths';
import { randomEvolution } from './testing/avro/random-evolution';
import { randomMessage } from './testing/avro/random-message';
import { randomReads } from './testing/avro/random-reads';
import { realConsumer } from './testing/avro/real-consumer';
import { schemaFrom } from './testing/avro/schema-from';
import { avro, offerOf, recordedContract } from './testing/builders';

const CASES = Number(process.env.READSET_CASES ?? 600);
const MESSAGES = 8;
const DECODINGS = ['resolve', 'writer', 'fixed'] as const;
const EVERY_PATH = { has: () => true };

const cases = fc
  .tuple(randomEvolution, fc.array(fc.nat(59), { minLength: 24, maxLength: 24 }))
  .map(([{ reader, writer }, rolls]) => ({ reader: schemaFrom(reader), writer: schemaFrom(writer), rolls }));

/** What the real decoder shows to be wrong with our verdict on one case. */
function faultsOf({ reader, writer, rolls }, decoding): unknown[] {
  const pick = diceOf(rolls);
  const [own, offered] = [parseSchema(avro(reader)), parseSchema(avro(writer))];
  const reads = randomReads(own.root, pick);
  const paths = new Set(reads.map(({ path }) => path));
  const { detections } = compare(recordedContract({ reads, schema: own.source, decoding }), offerOf(offered.source));
  const exact = Type.forSchema(writer, { wrapUnions: true });
  const decode = realConsumer(reader, writer, decoding);

  function harmDone(bytes: Buffer, watched): string[] {
    let value;
    try {
      value = decode(bytes);
    } catch (error) {
      return [error.message];
    }
    return misreadPaths(
      { type: offered.root, value: exact.fromBuffer(bytes) },
      { type: own.root, value },
      watched,
      decoding,
    );
  }

  const messages = Array.from({ length: MESSAGES }, () => randomMessage(exact, pick));
  const harmful = (watched) => messages.filter((message) => harmDone(exact.toBuffer(message), watched).length > 0);
  if (detections.every(({ severity }) => severity === 'note')) {
    return harmful(paths).map((message) => ({
      unforeseen: harmDone(exact.toBuffer(message), paths),
      message,
      reads: [...paths],
    }));
  }

  const codec = formatOf('avro').codec(offered);
  const shows = ({ witness }, watched) => witness !== undefined && harmDone(codec.encode(witness), watched).length > 0;
  const breaks = detections.filter(({ severity }) => severity === 'break');
  // Any change of layout is a break, even of unread fields. It shifts what follows, so its witnesses are judged together.
  const isRelaid = decoding === 'fixed' && breaks.some(({ rule }) => rule === 'undecodable');
  if (isRelaid && (breaks.some((found) => shows(found, EVERY_PATH)) || harmful(EVERY_PATH).length === 0)) return [];
  return breaks
    .filter((found) => !shows(found, paths))
    .map(({ rule, message, witness }) => ({ unproven: rule, message, witness, reads: [...paths] }));
}

test.each(DECODINGS)(
  'with %s decoding, a yes is borne out by avsc and a break is shown by its witness',
  (decoding) => {
    const holds = fc.property(cases, (given) => expect(faultsOf(given, decoding)).toEqual([]));
    fc.assert(holds, { seed: 2027 + DECODINGS.indexOf(decoding), numRuns: Math.ceil(CASES / DECODINGS.length) });
  },
  60_000 + CASES * 50,
);
