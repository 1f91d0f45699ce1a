import { counted } from '@readset/contract';
import { lintSchemas, loadSchema } from '@readset/schema';
import type { CommandDefinition } from '../command-definition';
import { earlierSchemas } from '../earlier-schemas';
import { type SchemaFlags, schemaOptions } from '../options/schema-options';
import { printReport } from '../reports/print-report';

export const command: CommandDefinition<SchemaFlags> = {
  configure: (it) => schemaOptions(it.argument('<schema...>', 'Avro, Protobuf or JSON Schema files')),
  examples: ['lint schemas/*.avsc', 'lint order.proto --against main'],

  async run(files, flags) {
    const schemas = files.map((file) => loadSchema(file, { type: flags.type, include: flags.include }));
    const answer = lintSchemas(schemas, flags.against ? await earlierSchemas(files, flags.against, flags) : []);
    const subject = files.length === 1 ? files.join('') : counted(files.length, 'schema');
    const conclusions = {
      yes: `nothing to mend in ${subject}.`,
      no: `${subject} will be hard to change safely.`,
      unknown: `${subject} could not be judged.`,
    };
    return printReport({ title: `lint ${subject}`, answer, conclusions }, flags);
  },
};
