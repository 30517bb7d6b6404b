import { join } from 'node:path';
import { defineConfig, type UserConfig } from 'vite';
import { compileHintPlugin } from './bake/compile-hint.ts';
import { contentPlugin } from './bake/content.ts';
import { curtainPlugin } from './bake/curtain.ts';
import { preloadPlugin } from './bake/preload.ts';
import { shippingPlugin } from './bake/site/plugin.ts';
import { GAMES, Library } from './src/cli/content/library.ts';

const fromRoot = (path: string) => join(import.meta.dirname, path);

const library = new Library(process.env.CONTENT_FOLDER ?? fromRoot('content'));

/** In its game's folder, since a worker from anywhere else is out of reach of that game's service worker. */
const workerPath = ({ facadeModuleId }: { facadeModuleId?: string | null }) =>
  `${GAMES.find((game) => facadeModuleId?.includes(`/src/${game}/`))}/[name]-[hash].js`;

/** Modules of the chunks that loading and the first frames run most of. */
const RUN_AT_ONCE = /src[\\/]((ascent|ashfall)[\\/]view[\\/]|shell[\\/]launch)|preact/;

const site: UserConfig = {
  root: fromRoot('src'),
  // Relative addresses, so that the site works under any sub-path.
  base: './',
  appType: 'mpa',
  cacheDir: fromRoot('node_modules/.vite'),
  plugins: [
    contentPlugin(library),
    curtainPlugin(library),
    preloadPlugin(library),
    compileHintPlugin(RUN_AT_ONCE),
    shippingPlugin(library),
  ],
  worker: { format: 'es', rolldownOptions: { output: { entryFileNames: workerPath, codeSplitting: false } } },
  build: {
    outDir: fromRoot('dist/web'),
    emptyOutDir: true,
    modulePreload: { polyfill: false },
    chunkSizeWarningLimit: 750,
    rolldownOptions: {
      input: ['src/index.html', 'src/ascent/index.html', 'src/ashfall/index.html'].map(fromRoot),
      // In chunks of their own, the library and the data stay in a browser's cache when the code changes.
      output: {
        codeSplitting: {
          groups: [
            // Every page needs these. Named first, they cannot be swept into a chunk that only one game should fetch.
            { name: 'base', test: /preload-helper|preact|core[\\/](maths|ticks)\.ts/ },
            { name: 'scenery', test: /acts[\\/]scenery/, includeDependenciesRecursively: false },
            { name: 'three', test: /node_modules[\\/]three/ },
            { name: 'content', test: /virtual:content\/ashfall$/ },
          ],
        },
      },
    },
  },
};

/** Apart from the site, since it belongs to the program that serves it, and no update replaces it. */
const launcherPage: UserConfig = {
  root: fromRoot('src/launcher/page'),
  plugins: [contentPlugin(library)],
  build: { outDir: fromRoot('dist/launcher'), emptyOutDir: true },
};

/** One bundle with its libraries inside, so that it starts quickly and needs no install. */
const commandLine: UserConfig = {
  ssr: { noExternal: true },
  build: {
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: 'cli.js', chunkFileNames: 'cli-[name].js' } },
  },
};

export default defineConfig(({ isSsrBuild, mode }) => {
  if (isSsrBuild) return commandLine;
  return mode === 'launcher' ? launcherPage : site;
});
