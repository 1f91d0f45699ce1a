import { ReadsetError } from '@readset/contract';
import { checkCompatibility, loadSchema, MODES, parseMode, type Schema } from '@readset/schema';
import type { CommandDefinition } from '../command-definition';
import { earlierSchemas } from '../earlier-schemas';
import { includesForEarlier } from '../includes-for-earlier';
import { type SchemaFlags, schemaOptions } from '../options/schema-options';
import { printReport } from '../reports/print-report';

export const command: CommandDefinition<SchemaFlags & { mode: string }> = {
  configure: (it) =>
    schemaOptions(
      it
        .usage('[options] <old...> <new>')
        .argument('<schema...>', 'the earlier versions, oldest first, and then the new one')
        .option('--mode <mode>', `one of ${MODES.join(', ')}`, 'BACKWARD'),
    ),
  examples: ['check v1.avsc v2.avsc v3.avsc --mode FULL_TRANSITIVE', 'check order.proto --type Order --against main'],

  async run(files, flags) {
    const mode = parseMode(flags.mode);
    const { type, include = [] } = flags;
    const newFile = files.at(-1) ?? '';
    const history = files
      .slice(0, -1)
      .map((file) => loadSchema(file, { type, include: includesForEarlier(file, newFile, include) }));
    const candidate = loadSchema(newFile, { type, include });
    if (flags.against) history.push(await earlierVersion(newFile, flags.against, flags));
    if (history.length === 0) {
      throw new ReadsetError(
        'usage',
        `Name an earlier schema before ${newFile}, or a folder or git ref with --against.`,
      );
    }

    const conclusions = {
      yes: mode === 'NONE' ? `${newFile} is valid, and NONE asks no more.` : `${newFile} is ${mode} compatible.`,
      no: `${newFile} is not ${mode} compatible.`,
      unknown: `it can't be decided whether ${newFile} is ${mode} compatible.`,
    };
    const answer = checkCompatibility(history, candidate, mode);
    return printReport({ title: `check ${newFile} --mode ${mode}`, answer, conclusions }, flags);
  },
};

async function earlierVersion(file: string, against: string, flags: SchemaFlags): Promise<Schema> {
  const [earlier] = await earlierSchemas([file], against, flags);
  if (!earlier)
    throw new ReadsetError('bad-input', `${file} is not in ${against}, so there is nothing to check it against.`);
  return earlier;
}
