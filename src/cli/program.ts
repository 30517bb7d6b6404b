import { join } from 'node:path';
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { version } from '../../package.json';
import { BadInput } from './bad-input.ts';
import { levels } from './commands/levels.ts';
import { run } from './commands/run.ts';
import { checkOutput } from './content/files.ts';
import { Library } from './content/library.ts';

const DEFAULT_PORT = 4620;
const MOST_SEEDS = 100;
const MOST_BOUTS = 1000;
const ANY_LEVEL = 'a level id, or the path of a Tiled map';

const wholeNumber = (low: number, high: number) => (text: string) => {
  if (!/^\d+$/.test(text) || Number(text) < low || Number(text) > high)
    throw new InvalidArgumentError(`Give a number from ${low} to ${high}.`);
  return Number(text);
};

const collect = (text: string, earlier: string[] = []): string[] => [...earlier, ...text.split(',')];

function addServers(program: Command, built: string, playsByDefault: boolean): void {
  const serverCommand = (name: string, isDefault = false): Command =>
    program
      .command(name, { isDefault })
      .option('--port <number>', 'the port; 0 takes any free one', wholeNumber(0, 65_535), DEFAULT_PORT)
      .option('--no-open', 'do not open a browser');

  serverCommand('play', playsByDefault)
    .description('serve both games on this computer')
    .option('--as-built', "this package's own site, even if the launcher has installed a newer")
    .action(async (options) => (await import('./commands/play.ts')).play(join(built, 'web'), options));

  serverCommand('launcher')
    .description('open the launcher, which serves both games and keeps them up to date')
    .option('--update', 'install the latest release if it is newer, and exit')
    .option('--repository <owner/name>', 'where on GitHub releases are, instead of where this one came from')
    .option('--api <address>', "GitHub's API, or an Enterprise server's", 'https://api.github.com')
    .action(async (options) => (await import('./commands/launcher.ts')).launcher(built, options));
}

function addLevelTools(program: Command, library: Library): void {
  program
    .command('levels')
    .description('list the shipped levels')
    .option('--json', 'as JSON')
    .action((options) => levels(library, options));

  program
    .command('run')
    .description('play an input script without a browser')
    .argument('<level>', ANY_LEVEL)
    .requiredOption('--inputs <file>', 'the script')
    .option('--trace', 'print a line of JSON for each tick')
    .action((level, options) => run(library, level, options));

  /** A command that runs the solver. Like the other level tools, it loads only when it is called. */
  const solverCommand = (name: string, level: string): Command =>
    program
      .command(name)
      .argument('<level>', level)
      .option('--without <move>', 'forbid a move, such as dash or wall_jump; may be repeated', collect)
      .option('--seeds <number>', 'keep the most forgiving route of this many tries', wholeNumber(1, MOST_SEEDS), 1);

  solverCommand('solve', 'an Ascent level id, or the path of a Tiled map')
    .description('search for a route, and write it as a script')
    .option('--out <file>', 'where to write the script')
    .option('--json', 'print the result as JSON')
    .action(async (level, options) => (await import('./commands/solve.ts')).solve(library, level, options));

  program
    .command('check')
    .description('test a level against the level rules')
    .argument('<level>', ANY_LEVEL)
    .action(async (level) => (await import('./commands/check.ts')).check(library, level));

  solverCommand('map', ANY_LEVEL)
    .description("draw a level: Ascent's with its route and windows, Ashfall's with its footholds and links")
    .requiredOption('--out <file>', 'where to write the SVG')
    .action(async (level, options) => (await import('./commands/map.ts')).map(library, level, options));

  program
    .command('prove')
    .description("find Ascent's shipped proofs again, as after a change of tuning")
    .argument('[levels...]', 'level ids; all of them if none is given')
    .option('--seeds <number>', "take a level's window as the best of this many tries", wholeNumber(1, MOST_SEEDS), 3)
    .action(async (ids, options) => (await import('./commands/prove.ts')).prove(library, ids, options));

  program
    .command('bot')
    .description("let Ashfall's bot fight what is in a level")
    .argument('<level>', 'an Ashfall level id, or the path of a Tiled map')
    .option('--seeds <number>', 'how many fights', wholeNumber(1, MOST_BOUTS), 10)
    .addOption(
      new Option('--style <name>', 'its answer to a blow that can be parried')
        .choices(['choose', 'dodge', 'parry'])
        .default('choose'),
    )
    .addOption(new Option('--route <file>', 'follow a route, once, with its own seed').conflicts('seeds'))
    .option('--out <file>', 'play on to the goal, and write the first win, or the route, as a script')
    .option('--json', 'print the result as JSON')
    .action(async (level, options) => (await import('./commands/bot.ts')).bot(library, level, options));

  program
    .command('verify')
    .description('play every shipped proof')
    .argument('[names...]', 'only the proofs whose ids begin with one of these')
    .option('--json', 'a line of JSON for each')
    .action(async (names, options) => (await import('./commands/verify.ts')).verify(library, names, options));
}

/** `root` is the package's folder. */
export async function runCommandLine(root: string, words: string[]): Promise<void> {
  const program = new Command('ashfall-ascent')
    .description('Play Ashfall and Ascent, and test levels for them.')
    .version(version)
    .showHelpAfterError('Add --help to see what it takes.')
    .hook('preAction', (_, command) => {
      const { out, route = '' } = command.opts();
      if (out !== undefined) checkOutput(out, [...command.args, route]);
    })
    .exitOverride();
  // A first word that is no command is a slip, for which the library suggests the nearest.
  addServers(program, join(root, 'dist'), words.length === 0 || words[0].startsWith('-'));
  addLevelTools(program, new Library(join(root, 'content')));
  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : 2;
    else if (error instanceof BadInput) {
      console.error(error.message);
      process.exitCode = 2;
    }
    // A reader such as `head` may leave before the output ends.
    else if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
  }
}
