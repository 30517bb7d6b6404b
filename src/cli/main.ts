#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command, CommanderError, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { BadInput } from './bad-input.ts';
import { levels } from './commands/levels.ts';
import { run } from './commands/run.ts';
import { verify } from './commands/verify.ts';
import { Library } from './content/library.ts';

const DEFAULT_PORT = 4620;

/** This file runs as `dist/cli.js`. */
const besideCli = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

const library = new Library(besideCli('../content'));
const program = new Command('ashfall-ascent')
  .description('Play Ashfall and Ascent, and test levels for them.')
  .version(version)
  .exitOverride();

program
  .command('play', { isDefault: true })
  .description('serve both games on this computer')
  .option('--port <number>', 'the port; 0 takes any free one', parsePort, DEFAULT_PORT)
  .option('--no-open', 'do not open a browser')
  .allowExcessArguments()
  .action(async (options, command: Command) => {
    // As the default command, this also receives any that is misspelt.
    if (command.args.length > 0) throw new BadInput(`unknown command "${command.args[0]}"; --help lists them`);
    const { play } = await import('./commands/play.ts');
    await play(besideCli('web'), options);
  });

program
  .command('levels')
  .description('list the shipped levels')
  .option('--json', 'as JSON')
  .action((options) => levels(library, options));

program
  .command('run')
  .description('play an input script without a browser')
  .argument('<level>', 'a level id, or the path of a Tiled map')
  .requiredOption('--inputs <file>', 'the script')
  .option('--trace', 'print a line of JSON for each tick')
  .action((level, options) => run(library, level, options));

program
  .command('verify')
  .description('play every shipped proof')
  .option('--json', 'a line of JSON for each')
  .action((options) => verify(library, options));

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
  else if (error instanceof BadInput) {
    console.error(error.message);
    process.exitCode = 2;
  }
  // A reader such as `head` may leave before the output ends.
  else if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
}
