import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';

/** The package's content has no sound, which is most of the folder. */
const isPackaged = (path) => basename(path) !== 'sound';

/** The built command line and the content, in a scratch folder that a test may edit. */
export class ScratchPackage {
  readonly folder = mkdtempSync(join(tmpdir(), 'ashfall ascént '));

  constructor() {
    const built = readdirSync('dist').filter((file) => file.endsWith('.js'));
    for (const path of ['package.json', 'content', ...built.map((file) => join('dist', file))]) {
      cpSync(path, join(this.folder, path), { recursive: true, filter: isPackaged });
    }
  }

  write(path, data) {
    writeFileSync(join(this.folder, path), data);
    return path;
  }

  edit(path, from, to) {
    const text = readFileSync(join(this.folder, path), 'utf8');
    if (text.replace(from, to) === text) throw new Error(`${path} has no ${from}`);
    this.write(path, text.replace(from, to));
  }

  /** For a test of `verify` that is about Ascent: the bot takes seconds over an area. */
  dropRoutes() {
    const folder = join(this.folder, 'content/ashfall/proofs');
    for (const file of readdirSync(folder)) rmSync(join(folder, file));
  }

  cli(...words) {
    const options = { cwd: this.folder, encoding: 'utf8', maxBuffer: 2 ** 28 };
    const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli.js', ...words], options);
    const lines = () =>
      stdout
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    return { status, stdout, stderr, lines };
  }

  remove() {
    rmSync(this.folder, { recursive: true });
  }
}
