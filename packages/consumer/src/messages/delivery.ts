import { type PathStep, stringifyJson } from '@readset/contract';
import { jsonOf } from '../examples/json-of';
import { reify } from '../examples/reify';
import { removeFields } from '../examples/remove-fields';
import { without } from '../examples/without';
import type { Recorder } from '../recording/recorder';
import { watchJsonText } from '../tracking/json-texts';
import { watcherOf } from '../tracking/watcher';
import type { Reader } from './reader';
import { register } from './schema-registry';
import { patchDecoders, watchDecoders } from './watch-decoders';

function zigzagVarint(value: number): number[] {
  const bytes: number[] = [];
  let rest = value * 2;
  for (; rest >= 0x80; rest >>>= 7) bytes.push((rest & 0x7f) | 0x80);
  return [...bytes, rest];
}

/** One run's message, in each form that a handler may take it. */
export class Delivery {
  private encoded?: { bytes: Buffer; framed: Buffer };
  private decoded = false;
  private readonly byHand: object[] = [];
  private readonly releases: (() => void)[] = [];

  constructor(
    readonly topic: string,
    readonly value: unknown,
    private readonly reader: Reader | undefined,
    private readonly recorder: Recorder,
    /** The fields that the code must not get, though an encoder has to write them. */
    private readonly withheld: PathStep[][],
  ) {}

  /** Encoded on first use, since only a handler that takes the bytes can decode them untracked. */
  get buffers(): { bytes: Buffer; framed: Buffer } {
    this.encoded ??= this.encode();
    return this.encoded;
  }

  /** A copy, so that what the code writes reaches no other run. */
  event(): unknown {
    if (this.value === null) return null;
    return this.recorder.track(without(this.recorder.tracks ? this.value : reify(this.value), this.withheld));
  }

  trackByHand<T>(decoded: T): T {
    if (watcherOf(decoded)) return decoded;
    const tracked = this.onDecode(decoded);
    this.byHand.push(tracked as object);
    return tracked;
  }

  finish(): void {
    for (const release of this.releases) release();
    // Code that calls `track` and goes on with its argument is not being watched.
    const dropped = this.byHand.some((value) => watcherOf(value)?.touched === false);
    if (dropped || (this.encoded && !this.decoded)) this.recorder.untracked();
  }

  private onDecode<T>(value: T): T {
    this.decoded = true;
    return this.recorder.track(removeFields(value, this.withheld));
  }

  private encode(): { bytes: Buffer; framed: Buffer } {
    const { reader } = this;
    const isBinary = reader !== undefined && reader.source.format !== 'json-schema';
    const payload = isBinary ? reader.codec.encode(this.value) : Buffer.from(this.jsonText());
    const indexes = reader?.source.format === 'protobuf' ? reader.messageIndexes() : undefined;
    const numbers = indexes?.join() === '0' ? [0] : indexes ? [indexes.length, ...indexes] : [];
    const prefix = Buffer.from([0, 0, 0, 0, 0, ...numbers.flatMap(zigzagVarint)]);
    prefix.writeInt32BE(register(this.topic, reader), 1);

    // Unpooled, so that a slice of either is known by its memory.
    const bytes = Buffer.alloc(payload.length, payload);
    const framed = Buffer.alloc(prefix.length + payload.length, Buffer.concat([prefix, payload]));
    if (isBinary) {
      patchDecoders(reader.source.format, this.recorder.site.file);
      this.releases.push(watchDecoders({ buffers: [bytes, framed], onDecode: (value) => this.onDecode(value) }));
    }
    return { bytes, framed };
  }

  private jsonText(): string {
    const json = stringifyJson(jsonOf(without(this.value, this.withheld)));
    const { text, release } = watchJsonText(json, (value) => this.onDecode(value));
    this.releases.push(release);
    return text;
  }
}
