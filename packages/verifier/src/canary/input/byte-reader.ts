/** A stream of bytes, of which only what has been asked for and not yet taken is in memory. */
export class ByteReader {
  /** What has arrived and has not been taken. */
  pending: Buffer = Buffer.alloc(0);
  /** How many bytes have been taken. */
  offset = 0;
  readonly #chunks: AsyncIterator<Buffer>;

  constructor(
    readonly name: string,
    stream: AsyncIterable<Buffer>,
  ) {
    this.#chunks = stream[Symbol.asyncIterator]();
  }

  /** Waits until `length` bytes are pending. False if the input ends first. */
  fill(length: number): Promise<boolean> {
    return this.fillUntil((_chunk, total) => total >= length);
  }

  /** Waits for a chunk that is enough, by itself or by the total that is then pending. False if the input ends first. */
  async fillUntil(isEnough: (chunk: Buffer, total: number) => boolean): Promise<boolean> {
    const chunks = [this.pending];
    let total = this.pending.length;
    let isFilled = isEnough(this.pending, total);
    while (!isFilled) {
      const next = await this.#chunks.next();
      if (next.done) break;
      chunks.push(next.value);
      total += next.value.length;
      isFilled = isEnough(next.value, total);
    }
    if (chunks.length > 1) this.pending = Buffer.concat(chunks, total);
    return isFilled;
  }

  take(length: number): Buffer {
    const taken = this.pending.subarray(0, length);
    this.pending = this.pending.subarray(length);
    this.offset += taken.length;
    return taken;
  }

  async close(): Promise<void> {
    await this.#chunks.return?.();
  }
}
