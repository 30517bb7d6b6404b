// What makes the built site shippable: each game's manifest, icons and service worker, and `release.json`.

import { createHash } from 'node:crypto';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import project from '../../package.json' with { type: 'json' };
import { GAMES, type GameName, type Library } from '../../src/cli/content/library.ts';
import { MANIFEST, type Manifest, PRODUCT, sha256 } from '../../src/launcher/manifest.ts';
import { readTable } from '../strings.ts';
import { APPS, iconOf } from './apps.ts';
import { type Files, filesOfGame, readFolder, writeFolder } from './files.ts';

const ROOT = join(import.meta.dirname, '../..');
const { version } = project;
const WORKER = 'service-worker.js';
const ICON_SIZES = [192, 512];

function appFiles(game: GameName, description: string): Files {
  const { name, colour } = APPS[game];
  const icons = ICON_SIZES.flatMap((size) =>
    ['any', 'maskable'].map((purpose) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose,
    })),
  );
  const looks = { display: 'fullscreen', orientation: 'landscape', background_color: colour, theme_color: colour };
  const manifest = { name, description, start_url: './', scope: './', categories: ['games'], icons, ...looks };
  return {
    'app.webmanifest': Buffer.from(JSON.stringify(manifest)),
    ...Object.fromEntries(ICON_SIZES.map((size) => [`icon-${size}.png`, iconOf(game, size)])),
  };
}

/** With a checksum on every file, a version that changes while it is being fetched is refused whole. */
const listFor = (files: Files) =>
  Object.entries(files).map(([path, bytes]) => {
    const hash = createHash('sha256').update(bytes).digest('base64');
    return { url: `../${path}`, revision: hash.slice(0, 12), integrity: `sha256-${hash}` };
  });

/** The changelog's section for this version. */
function releaseNotes(): string {
  const sections = readFileSync(join(ROOT, 'CHANGELOG.md'), 'utf8').split(/^## /m);
  const section = sections.find((text) => text.split(/\s/)[0] === version);
  if (!section) throw new Error(`CHANGELOG.md has no section "## ${version}"`);
  return section.replace(/.*/, '').trim();
}

function finish(site: string, descriptions: Record<string, string>): void {
  const worker = readFileSync(join(site, WORKER), 'utf8');
  rmSync(join(site, WORKER));
  for (const game of GAMES) {
    writeFolder(join(site, game), appFiles(game, descriptions[`home.${game}`]));
    const list = JSON.stringify(listFor(filesOfGame(readFolder(site), game)));
    writeFileSync(join(site, game, WORKER), `const GAME_FILES=${list};${worker}`);
  }
  const files = Object.fromEntries(Object.entries(readFolder(site)).map(([path, bytes]) => [path, sha256(bytes)]));
  const repository = process.env.RELEASE_REPOSITORY || undefined;
  const manifest: Manifest = { product: PRODUCT, version, repository, notes: releaseNotes(), files };
  writeFileSync(join(site, MANIFEST), JSON.stringify(manifest));
}

export const shippingPlugin = (library: Library): Plugin => ({
  name: 'shipping',
  apply: 'build',
  buildStart() {
    this.emitFile({ type: 'chunk', id: join(ROOT, 'src/shell/shipping/service-worker.ts'), fileName: WORKER });
  },
  transformIndexHtml: (_, { path }) =>
    GAMES.some((game) => path.startsWith(`/${game}/`))
      ? [
          { tag: 'link', attrs: { rel: 'manifest', href: 'app.webmanifest' } },
          { tag: 'link', attrs: { rel: 'apple-touch-icon', href: 'icon-192.png' } },
        ]
      : [],
  writeBundle: ({ dir = '' }) => finish(dir, readTable(library).en),
});
