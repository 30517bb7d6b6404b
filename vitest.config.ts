import { defineConfig } from 'vitest/config';

/**
 * Tests of code that needs nothing of Vite's, such as a style sheet or an asset's address. Node loads these itself: under
 * Vite's loader every use of an import is a call, which slows a simulation by a third.
 */
const PLAIN = [
  'src/{core,search,tiled}/**/*.test.ts',
  'src/*/{level,sim,campaign,solver,bot,art}/**/*.test.ts',
  'src/ascent/view/**/*.test.ts',
  'src/ashfall/view/cast/**/*.test.ts',
  'tests/project/*.test.ts',
];

/** A worker keeps its modules, and their compiled code, from file to file. So a test leaves what it imports as it was. */
const shared = { isolate: false, testTimeout: 60_000 };

const quick = {
  projects: [
    {
      test: {
        ...shared,
        name: 'plain',
        include: PLAIN,
        execArgv: ['--import', 'tsx'],
        experimental: { viteModuleRunner: false, nodeLoader: false },
      },
    },
    { test: { ...shared, name: 'vite', include: ['{src,bake}/**/*.test.ts'], exclude: PLAIN } },
  ],
};

/** What `npm run test:full` adds: other engines, Tiled itself, the later areas' fighters, and many times as many random levels and files. */
const full = {
  include: [
    'tests/full/*.test.ts',
    'src/core/collision/property.test.ts',
    'tests/project/fuzz.test.ts',
    'src/ashfall/view/cast/clips/clips.test.ts',
    'src/ashfall/bot/bot.test.ts',
  ],
  testTimeout: 300_000,
  env: { PROPERTY_RUNS: '3000', FUZZ_CASES: '15000', EVERY_FIGHTER: 'yes' },
};

// The default leaves one core idle, which on two is half of them.
export default defineConfig(({ mode }) => ({ test: { ...(mode === 'full' ? full : quick), maxWorkers: '100%' } }));
