import { ReadsetError, type Verdict } from '@readset/contract';
import { Command, CommanderError } from 'commander';
import type { CommandDefinition } from './command-definition';
import { COMMAND_LIST } from './command-list';
import { installation } from './installation';

const EXIT_CODES_HELP = 'Exit codes: 0 yes, 1 no, 2 could not answer, 3 unknown (evidence is missing).';

export async function runCommand(args: string[]): Promise<Verdict> {
  let verdict: Verdict = 'yes';
  const program = new Command('readset')
    .description('Contract testing that knows which fields each consumer reads.')
    .version(installation().version, '-v, --version', "print Readset's version")
    .helpOption('-h, --help', 'print this help')
    .helpCommand(false)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => {} })
    .addHelpText('after', `\nRun "readset COMMAND --help" for a command's options.\n${EXIT_CODES_HELP}`);

  for (const [heading, entries] of Object.entries(COMMAND_LIST)) {
    for (const [name, summary, load] of entries) {
      const command = program.command(name).description(summary).helpGroup(heading);
      program.hook('preSubcommand', async (_program, chosen) => {
        if (chosen !== command) return;
        const { command: definition } = await load();
        configure(command, definition).action(async () => {
          verdict = (await definition.run(command.processedArgs.flat() as string[], command.opts() as never)) ?? 'yes';
        });
      });
    }
  }

  try {
    await program.parseAsync(commandFirst(args), { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== 0) throw usageError(error, program);
  }
  return verdict;
}

/** `help verify` is `verify --help`, and the options that nearly all commands take may also come before one. */
function commandFirst(args: string[]): string[] {
  const [first = '', ...rest] = args;
  if (first === 'help') return [...rest.slice(0, 1), '--help'];
  const leading = first === '--broker' ? 2 : /^--(json$|broker=)/.test(first) ? 1 : 0;
  if (leading === 0) return args;
  return commandFirst(args.slice(leading)).toSpliced(1, 0, ...args.slice(0, leading));
}

function configure(command: Command, definition: CommandDefinition): Command {
  definition.configure(command);
  const examples = definition.examples.map((example) => `  readset ${example}`).join('\n');
  if (!definition.hasNoJson) command.option('--json', 'print one JSON object');
  return command.addHelpText('after', `\nExamples:\n${examples}`);
}

function usageError({ code, message }: CommanderError, program: Command): ReadsetError {
  if (code === 'commander.help') return new ReadsetError('usage', 'Name one of these commands.');
  const chosen = program.commands.find((command) => command.name() === program.args[0]);
  const problem = message
    .replace(/^error: (.)/, (_match, first: string) => first.toUpperCase())
    // The value of a misspelt option may be a token.
    .replace(/^(Unknown (?:option|command) '[^=]*)=.*'/s, "$1'");
  return new ReadsetError('usage', `${problem}\nSee "readset ${chosen ? `${chosen.name()} ` : ''}--help".`);
}
