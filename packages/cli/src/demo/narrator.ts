import { join } from 'node:path';
import { readTextFile, type Verdict } from '@readset/contract';
import { EXIT_CODES } from '../exit-codes';
import { painter } from '../terminal/painter';
import type { Stage } from './stage';

/** Tells a story, and runs its commands where the reader can see them. */
export class Narrator {
  readonly #paint = painter(process.stdout);

  constructor(private readonly stage: Stage) {}

  async chapter(title: string): Promise<void> {
    await write(`\n\n${this.#paint(title, 'bold')}\n${this.#paint('─'.repeat(title.length), 'dim')}\n`);
  }

  async say(...lines: string[]): Promise<void> {
    await write(`\n${lines.join('\n')}\n`);
  }

  async show(release: string, file: string): Promise<void> {
    const lines = readTextFile(join(this.stage.copy.folderOf(release), file))
      .trimEnd()
      .split('\n');
    const numbered = lines.map((line, index) => `${this.#paint(`${index + 1} |`.padStart(6), 'dim')} ${line}`);
    await this.say(this.#paint(`${release} ${file}`, 'bold', 'cyan'), ...numbered);
  }

  /** The story stops if the real answer is not the one that it tells of. */
  async ask(command: string, expected: Verdict, release?: string): Promise<void> {
    await write(`\n${this.#paint(`${release ? `${release} ` : ''}$ readset ${command}`, 'bold', 'cyan')}\n`);
    const { code } = await this.stage.readset(command, release, 'inherit');
    if (code !== EXIT_CODES[expected])
      throw new Error(`The story expects ${expected} here, but the exit code is ${code}.`);
  }
}

/** Commands print to the same stream, so our words must be out before one starts. */
function write(text: string): Promise<unknown> {
  return new Promise((resolve) => process.stdout.write(text, resolve));
}
