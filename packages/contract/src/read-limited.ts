import type { Readable } from 'node:stream';

/** All of a stream's bytes. It rejects as soon as there are more than `limit`, and leaves the stream to the caller. */
export function readLimited(stream: Readable, limit: number): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    stream.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= limit) chunks.push(chunk);
      else reject(new Error(`its body is larger than the limit of ${limit >> 20} MiB`));
    });
    stream.on('error', reject).on('end', () => resolve(Buffer.concat(chunks)));
  });
}
