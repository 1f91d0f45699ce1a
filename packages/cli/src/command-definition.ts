import type { Verdict } from '@readset/contract';
import type { Command } from 'commander';

export interface CommandDefinition<Flags = never> {
  /** Adds the command's own arguments and options. */
  configure(command: Command): void;
  /** Shown under its help, without the leading `readset`. */
  examples: string[];
  hasNoJson?: true;
  /** A question resolves to its verdict, which becomes the exit code. */
  run(args: string[], flags: Flags): Promise<Verdict | void>;
}
