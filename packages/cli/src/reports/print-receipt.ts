import { printable } from '../terminal/printable';
import { renderJson } from './render-json';

export interface OutputFlags {
  json?: boolean;
}

/** What a command that changes something prints: a few lines, or with `--json` the facts. */
export function printReceipt(lines: string[], facts: object, { json }: OutputFlags): void {
  process.stdout.write(`${json ? renderJson(facts) : lines.map(printable).join('\n')}\n`);
}
