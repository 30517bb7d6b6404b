import { existsSync, readdirSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import { Campaign as AscentCampaign } from '../../ascent/campaign/campaign.ts';
import { MedalSharesSchema } from '../../ascent/campaign/medals.ts';
import { readLevel as readAscentLevel } from '../../ascent/level/read.ts';
import { type Tuning, TuningSchema } from '../../ascent/level/tuning.ts';
import { Campaign as AshfallCampaign } from '../../ashfall/campaign/campaign.ts';
import { readLevel as readAshfallLevel } from '../../ashfall/level/read.ts';
import { type Rules, readRules } from '../../ashfall/level/rules/rules.ts';
import { mapProperties } from '../../tiled/common-classes.ts';
import type { TiledMap } from '../../tiled/map.ts';
import { readMap } from '../../tiled/read.ts';
import type { LoadFile } from '../../tiled/references.ts';
import { BadInput } from '../bad-input.ts';
import { blaming, filesBeside, readData, readText } from './files.ts';

export const GAMES = ['ascent', 'ashfall'] as const;

export type GameName = (typeof GAMES)[number];

/** Designers leave notes beside their work, and editors leave hidden files and backups. */
const FILE_NAMES = { levels: /^[^.].*\.tm[xj]$/, proofs: /^[^.].*\.(txt|route|journey)$/, data: /^[^.].*\.toml$/ };

const filesIn = (folder: string, names: RegExp): string[] =>
  readdirSync(folder)
    .filter((file) => names.test(file))
    .sort();

interface Shipped {
  id: string;
  game: GameName;
  path: string;
}

/** The `content` folder, read and checked on demand. The build, the command line and the tests all go through it. */
export class Library {
  /** The rules take longer to read than most maps do, so they are read once. */
  private known: { ascent?: Tuning; ashfall?: Rules } = {};

  constructor(readonly folder: string) {}

  /** For when the folder has been edited. */
  forget(): void {
    this.known = {};
  }

  ascentRules(): Tuning {
    this.known.ascent ??= readData(join(this.folder, 'ascent', 'tuning.toml'), TuningSchema);
    return this.known.ascent;
  }

  medalShares() {
    return readData(join(this.folder, 'ascent', 'medals.toml'), MedalSharesSchema);
  }

  ashfallRules(): Rules {
    const folder = join(this.folder, 'ashfall');
    this.known.ashfall ??= readRules({
      read: (name, schema) => readData(join(folder, `${name}.toml`), schema),
      list: (inner) => filesIn(join(folder, inner), FILE_NAMES.data).map((file) => parse(file).name),
    });
    return this.known.ashfall;
  }

  levels(): Shipped[] {
    return this.list('levels');
  }

  /** A proof is named after its level, with anything after a further dot: `01.txt`, `01.fast.txt`, `village.route`. */
  proofs(): (Shipped & { level: string })[] {
    return this.list('proofs').map((proof) => ({ ...proof, level: proof.id.split('.')[0] }));
  }

  /** Reads a level's map, given its id or its path. Faults in its layers show later, so use it inside `blaming`. */
  map(level: string): { path: string; map: TiledMap } {
    const path = this.levels().find(({ id }) => id === level)?.path ?? level;
    if (!existsSync(path)) throw new BadInput(`${level}: there is no such level or file; ${this.hintFor(level)}`);
    return { path, map: blaming(path, () => readMap(readText(path), filesBeside(path))) };
  }

  /** Starts a level, given its id or the path of a map. */
  open(level: string): AscentCampaign | AshfallCampaign {
    const { path, map } = this.map(level);
    // An area plays the same by its path as by its id.
    const id = this.levels().find((shipped) => resolve(shipped.path) === resolve(path))?.id;
    return blaming(path, () => this.start(map, id));
  }

  openMap(text: string, loadFile?: LoadFile): AscentCampaign | AshfallCampaign {
    return this.start(readMap(text, loadFile));
  }

  /** For an id that was typed without its game, or in another way than it is listed. */
  hintFor(level: string): string {
    const name = basename(level).toLowerCase().padStart(2, '0');
    const meant = this.levels().find(({ id }) => id !== level && id.endsWith(`/${name}`));
    return meant ? `did you mean ${meant.id}?` : '"levels" lists the ids';
  }

  private start(map: TiledMap, id?: string): AscentCampaign | AshfallCampaign {
    if (mapProperties(map).game === 'ascent') {
      const rules = this.ascentRules();
      return new AscentCampaign(readAscentLevel(map, rules), rules);
    }
    const rules = this.ashfallRules();
    return new AshfallCampaign(readAshfallLevel(map, rules), rules, { id });
  }

  private list(kind: 'levels' | 'proofs'): Shipped[] {
    return GAMES.flatMap((game) =>
      filesIn(join(this.folder, game, kind), FILE_NAMES[kind]).map((file) => ({
        id: `${game}/${parse(file).name}`,
        game,
        path: join(this.folder, game, kind, file),
      })),
    );
  }
}
